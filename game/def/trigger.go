package def

// Trigger is what sets a hook off.
//
// enum On, no JSON
type Trigger uint8

// The triggers. [Trigger.Spec] explains each.
const (
	OnBattleStart Trigger = iota
	OnBattleEnd
	OnTurnStart
	OnTurnEnd
	OnPlay
	OnStep
	OnDash
	OnSalve
	OnBuild
	OnUpgrade
	OnScrap
	OnHit
	OnTowerHit
	OnCrit
	OnKill
	OnHurt
	OnDeath
	OnTowerLost
	OnPush
	OnCollide
	OnPin
	OnArrive
	OnCycle
	OnEnemyDies
	OnDrill
	OnLodefall
	OnEat

	// TriggerCount is how many triggers there are.
	TriggerCount = iota
)

// Audience says whose hooks hear a trigger.
type Audience uint8

// The audiences.
const (
	// HeardByActor is the unit that it happened to, or that did it.
	HeardByActor Audience = iota
	// HeardByDiver is that unit, and the diver too.
	HeardByDiver
	// HeardByAll is every unit that is awake.
	HeardByAll
)

// Party says which unit is the target of a trigger's hooks.
type Party uint8

// The parties.
const (
	TheHearer   Party = iota // the unit whose hook it is
	TheActor                 // the unit that it happened to, or that did it
	TheOpponent              // whom the actor fought
	TheAimedAt               // the enemy or tower that a card was aimed at
)

// TriggerSpec is one row of the table of hooks.
type TriggerSpec struct {
	About string
	Heard Audience
	// Timed is true of triggers that come by waiting. Their hooks may earn nothing.
	Timed bool
	// Actor holds the units that it can happen to, or that can do it.
	Actor  Units
	Target Party
	// Counts is true of triggers that carry an amount.
	Counts bool

	// These begin a sentence: for the diver's hooks, and for another unit's.
	ForDiver, ForUnit string
}

// Spec returns the trigger's row of the table.
func (t Trigger) Spec() *TriggerSpec { return &triggers[t] }

var triggers = [TriggerCount]TriggerSpec{
	OnBattleStart: {"The battle starts. The target is self.", HeardByAll, false, DiverUnit, TheHearer, false, "When a battle starts", ""},
	OnBattleEnd:   {"The battle is won. The target is self.", HeardByAll, false, DiverUnit, TheHearer, false, "On victory", ""},
	OnTurnStart:   {"The player's turn starts. The target is self.", HeardByAll, true, DiverUnit, TheHearer, false, "Each turn", ""},
	OnTurnEnd:     {"The player's turn ends, after the towers have fired. The target is self.", HeardByAll, true, DiverUnit, TheHearer, false, "At turn's end", ""},
	OnPlay:        {"A card was played. The target is the card's; the amount, its cost.", HeardByAll, true, DiverUnit, TheAimedAt, true, "When you play a card", ""},
	OnStep:        {"The diver stepped. The target is the diver.", HeardByAll, true, DiverUnit, TheActor, true, "When you step", ""},
	OnDash:        {"The diver dashed. The target is the diver; the amount, the tiles.", HeardByAll, true, DiverUnit, TheActor, true, "When you dash", ""},
	OnSalve:       {"The diver drank a salve.", HeardByActor, false, DiverUnit, TheActor, false, "When you drink a salve", ""},
	OnBuild:       {"A tower, the target, was built.", HeardByDiver, false, TowerUnit, TheActor, false, "When you build a tower", "When built"},
	OnUpgrade:     {"A tower, the target, was upgraded.", HeardByDiver, false, TowerUnit, TheActor, false, "When you upgrade a tower", "When upgraded"},
	OnScrap:       {"A tower, the target, was scrapped.", HeardByDiver, false, TowerUnit, TheActor, false, "When you scrap a tower", "When scrapped"},
	OnHit:         {"Self hit the target with a card, a shot or an intent. The amount is the damage.", HeardByActor, false, AnyUnit, TheOpponent, true, "When your card hits", "On a hit"},
	OnTowerHit:    {"A tower, the source, hit the target. The amount is the damage.", HeardByDiver, false, TowerUnit, TheOpponent, true, "When a tower hits", "On a hit"},
	OnCrit:        {"A tower, the source, crit the target. The amount is the damage.", HeardByDiver, false, TowerUnit, TheOpponent, true, "On a flank crit", "On a crit"},
	OnKill:        {"The diver or a tower, the source, killed the target.", HeardByDiver, false, DiverUnit | TowerUnit, TheOpponent, false, "On a kill", "On a kill"},
	OnHurt:        {"Self was hit by the target's card, shot or intent. The amount is the damage.", HeardByActor, false, AnyUnit, TheOpponent, true, "When you are hit", "When hit"},
	OnDeath:       {"Self was killed or destroyed. The target is the killer.", HeardByActor, false, EnemyUnit | TowerUnit, TheOpponent, false, "When it dies", ""},
	OnTowerLost:   {"A tower, the target, was destroyed or scrapped.", HeardByDiver, false, TowerUnit, TheActor, false, "When a tower falls or is scrapped", "When destroyed or scrapped"},
	OnPush:        {"An enemy, the target, was pushed or pulled. The amount is the tiles.", HeardByDiver, false, EnemyUnit, TheActor, true, "When an enemy is pushed or pulled", "When pushed or pulled"},
	OnCollide:     {"An enemy, the target, was pushed into something.", HeardByDiver, false, EnemyUnit, TheActor, false, "When an enemy collides", "When it collides"},
	OnPin:         {"An enemy, the target, was pinned.", HeardByDiver, false, EnemyUnit, TheActor, false, "When an enemy is pinned", "When pinned"},
	OnArrive:      {"An enemy, the target, entered the board or woke.", HeardByDiver, false, EnemyUnit, TheActor, false, "When an enemy arrives", "On arrival"},
	OnCycle:       {"Self, a boss, returned for its next cycle.", HeardByActor, false, EnemyUnit, TheActor, true, "When it returns", ""},
	OnEnemyDies:   {"An enemy, the target, died, whoever killed it.", HeardByAll, false, EnemyUnit, TheActor, false, "When a foe dies", "When another foe dies"},
	OnDrill:       {"The diver drilled an ore. The target is the diver; the amount, its worth.", HeardByAll, false, DiverUnit, TheActor, true, "When you drill", ""},
	OnLodefall:    {"The lode fell. The target is the diver.", HeardByAll, false, DiverUnit, TheActor, false, "When the lode falls", ""},
	OnEat:         {"An enemy, the target, ate an ore.", HeardByDiver, false, EnemyUnit, TheActor, false, "When a foe eats ore", "When it eats ore"},
}

// Hearers returns the units whose hooks can hear the trigger.
func (t Trigger) Hearers() Units {
	switch spec := t.Spec(); {
	case t == OnBattleStart: // no tower stands yet
		return DiverUnit | EnemyUnit
	case spec.Heard == HeardByAll:
		return AnyUnit
	case spec.Heard == HeardByDiver:
		return spec.Actor | DiverUnit
	default:
		return spec.Actor
	}
}
