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
	OnFire
	OnDiscard
	OnExhaust
	OnGain
	OnSpend
	OnFull
	OnSummon
	OnAllyLost
	OnWalk
	OnTrap
	OnDig

	// These happen between battles.

	OnSetOut
	OnDescend
	OnAssembly
	OnShop
	OnBuy
	OnEvent
	OnTakeCard
	OnSkipCard

	// These come before the thing, and their hooks can change it.

	OnDealing
	OnTaking
	OnDying
	OnPinning
	OnApplying
	OnHealing
	OnGuarding
	OnPushing
	OnDrawing
	OnCardCost
	OnTowerCost
	OnX
	OnDrilling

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
	TheTile                  // no unit, but where it happened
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
	OnPlay:        {"A card was played. The target is the card's; the amount, what was paid.", HeardByAll, true, DiverUnit, TheAimedAt, true, "When you play {card}", ""},
	OnStep:        {"The diver stepped. The target is the diver.", HeardByAll, true, DiverUnit, TheActor, true, "When you step", ""},
	OnDash:        {"The diver dashed. The target is the diver; the amount, the tiles.", HeardByAll, true, DiverUnit, TheActor, true, "When you dash", ""},
	OnSalve:       {"The diver drank a salve.", HeardByActor, false, DiverUnit, TheActor, false, "When you drink a salve", ""},
	OnBuild:       {"A tower, the target, was built.", HeardByDiver, false, TowerUnit, TheActor, false, "When you build a tower", "When built"},
	OnUpgrade:     {"A tower, the target, was upgraded.", HeardByDiver, false, TowerUnit, TheActor, false, "When you upgrade a tower", "When upgraded"},
	OnScrap:       {"A tower, the target, was scrapped.", HeardByDiver, false, TowerUnit, TheActor, false, "When you scrap a tower", "When scrapped"},
	OnHit:         {"Self hit the target with a card, a shot or an intent. The amount is the damage.", HeardByActor, false, AnyUnit, TheOpponent, true, "When your card hits", "On a hit"},
	OnTowerHit:    {"A tower, the source, hit the target. The amount is the damage.", HeardByDiver, false, TowerUnit, TheOpponent, true, "When a tower hits", "On a hit"},
	OnCrit:        {"A tower, the source, crit the target. The amount is the damage.", HeardByDiver, false, TowerUnit, TheOpponent, true, "On a flank crit", "On a crit"},
	OnKill:        {"The diver, a tower or an ally, the source, killed the target.", HeardByDiver, false, DiverUnit | TowerUnit | AllyUnit, TheOpponent, false, "On a kill", "On a kill"},
	OnHurt:        {"Self was hit by the target's card, shot or intent. The amount is the damage.", HeardByActor, false, AnyUnit, TheOpponent, true, "When you are hit", "When hit"},
	OnDeath:       {"Self was killed or destroyed. The target is the killer.", HeardByActor, false, EnemyUnit | TowerUnit | AllyUnit, TheOpponent, false, "When it dies", ""},
	OnTowerLost:   {"A tower, the target, was destroyed or scrapped.", HeardByDiver, false, TowerUnit, TheActor, false, "When a tower falls or is scrapped", "When destroyed or scrapped"},
	OnPush:        {"An enemy, the target, was pushed or pulled. The amount is the tiles.", HeardByDiver, false, EnemyUnit, TheActor, true, "When an enemy is pushed or pulled", "When pushed or pulled"},
	OnCollide:     {"An enemy, the target, was pushed into something.", HeardByDiver, false, EnemyUnit, TheActor, false, "When an enemy collides", "When it collides"},
	OnPin:         {"An enemy, the target, was pinned.", HeardByDiver, false, EnemyUnit, TheActor, false, "When an enemy is pinned", "When pinned"},
	OnArrive:      {"An enemy, the target, entered the board or woke.", HeardByDiver, false, EnemyUnit, TheActor, false, "When an enemy arrives", "On arrival"},
	OnCycle:       {"Self, a boss, returned for its next cycle.", HeardByActor, false, EnemyUnit, TheActor, true, "When it returns", ""},
	OnFire:        {"A tower, the target, fired, however many it hit.", HeardByDiver, false, TowerUnit, TheActor, false, "When a tower fires", "When it fires"},
	OnDiscard:     {"An effect discarded a card. The end of the turn does not count.", HeardByAll, true, DiverUnit, TheActor, false, "When you discard {card}", ""},
	OnExhaust:     {"A card other than a power was exhausted, in any way.", HeardByAll, true, DiverUnit, TheActor, false, "When you exhaust {card}", ""},
	OnGain:        {"The diver gained some of a resource, but not by a refill that sets it. The amount is how much.", HeardByAll, true, DiverUnit, TheActor, true, "When you gain {resource}", ""},
	OnSpend:       {"The diver paid or lost some of a resource. The amount is how much.", HeardByAll, true, DiverUnit, TheActor, true, "When you spend {resource}", ""},
	OnFull:        {"A gain left a resource at its most. The amount is what did not fit.", HeardByAll, true, DiverUnit, TheActor, true, "When {resource} is full", ""},
	OnSummon:      {"An ally, the target, was summoned.", HeardByDiver, false, AllyUnit, TheActor, false, "When you summon an ally", "When summoned"},
	OnAllyLost:    {"An ally, the target, was killed.", HeardByDiver, false, AllyUnit, TheActor, false, "When an ally dies", "When it dies"},
	OnWalk:        {"A tower, the target, walked or advanced. The amount is the tiles.", HeardByDiver, true, TowerUnit, TheActor, true, "When a tower walks", "When it walks"},
	OnTrap:        {"An enemy, the target, sprang a trap.", HeardByDiver, false, EnemyUnit, TheActor, false, "When a foe springs a trap", "When it springs a trap"},
	OnDig:         {"An effect dug out a wall. The target is its tile.", HeardByAll, true, DiverUnit, TheTile, false, "When a wall is dug out", ""},

	OnSetOut:   {"Between battles: the run begins.", HeardByActor, false, DiverUnit, TheActor, false, "When a run begins", ""},
	OnDescend:  {"Between battles: the diver took the portal.", HeardByActor, false, DiverUnit, TheActor, false, "When you descend", ""},
	OnAssembly: {"Between battles: the diver lands at Assembly, with the boon and any relics taken.", HeardByActor, false, DiverUnit, TheActor, false, "At Assembly", ""},
	OnShop:     {"Between battles: the diver entered a shop.", HeardByActor, false, DiverUnit, TheActor, false, "When you enter a shop", ""},
	OnBuy:      {"Between battles: the diver paid for a ware other than a skill, or for an upgrade or a removal. The amount is the price.", HeardByActor, false, DiverUnit, TheActor, true, "When you pay in a shop", ""},
	OnEvent:    {"Between battles: the diver came to an event.", HeardByActor, false, DiverUnit, TheActor, false, "When you come to an event", ""},
	OnTakeCard: {"Between battles: the diver took a card from a victory's offer. The hook runs on the way down.", HeardByActor, false, DiverUnit, TheActor, false, "After a fight whose card you take", ""},
	OnSkipCard: {"Between battles: the diver took no card from that offer, likewise.", HeardByActor, false, DiverUnit, TheActor, false, "After a fight whose cards you skip", ""},

	OnDealing:   {"The source is about to damage the target. The diver hears of all damage to enemies, and of no other.", HeardByDiver, false, AnyUnit, TheOpponent, true, "When a foe would take damage", "When it would deal damage"},
	OnTaking:    {"Self is about to take damage, before its armour. The target is who deals it, if anyone.", HeardByActor, false, AnyUnit, TheOpponent, true, "When you would take damage", "When it would take damage"},
	OnDying:     {"Self is about to die. If that is prevented, it has at least 1 health.", HeardByActor, false, AnyUnit, TheActor, false, "When you would die", "When it would die"},
	OnPinning:   {"An enemy, the target, is about to be pinned.", HeardByDiver, false, EnemyUnit, TheActor, false, "When a foe would be pinned", "When it would be pinned"},
	OnApplying:  {"An enemy, the target, is about to get so many stacks of a status.", HeardByDiver, false, EnemyUnit, TheActor, true, "When a foe gets {status}", "When it gets {status}"},
	OnHealing:   {"Self is about to heal so much.", HeardByActor, false, AnyUnit, TheActor, true, "When you heal", "When it heals"},
	OnGuarding:  {"A card is about to give the target so much armour.", HeardByActor, true, DiverUnit, TheOpponent, true, "When {card} gives armour", ""},
	OnPushing:   {"A card is about to push or pull the target so many tiles.", HeardByActor, true, DiverUnit, TheOpponent, true, "When {card} pushes or pulls", ""},
	OnDrawing:   {"A card is about to draw so many cards.", HeardByActor, true, DiverUnit, TheActor, true, "When {card} draws", ""},
	OnCardCost:  {"A card is priced, but for an X card. The hook counts as run, and its other effects follow, when the price is paid.", HeardByAll, true, DiverUnit, TheActor, true, "When you pay for {card}", ""},
	OnTowerCost: {"A tower is priced, likewise.", HeardByAll, true, DiverUnit, TheActor, true, "When you pay for a tower", ""},
	OnX:         {"An X card is about to count so much as spent.", HeardByActor, true, DiverUnit, TheActor, true, "When you play an X card", ""},
	OnDrilling:  {"The diver is about to drill an ore of this worth. At no worth, the ore stays in the lode.", HeardByAll, false, DiverUnit, TheActor, true, "When you would drill", ""},
	OnEnemyDies: {"An enemy, the target, died, whoever killed it.", HeardByAll, false, EnemyUnit, TheActor, false, "When a foe dies", "When another foe dies"},
	OnDrill:     {"The diver drilled an ore. The target is the diver; the amount, its worth.", HeardByAll, false, DiverUnit, TheActor, true, "When you drill", ""},
	OnLodefall:  {"The lode fell. The target is the diver.", HeardByAll, false, DiverUnit, TheActor, false, "When the lode falls", ""},
	OnEat:       {"An enemy, the target, ate an ore.", HeardByDiver, false, EnemyUnit, TheActor, false, "When a foe eats ore", "When it eats ore"},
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

// Early reports whether the trigger comes before the thing, so that its hooks can change it.
func (t Trigger) Early() bool { return t >= OnDealing }

// InRun reports whether the trigger comes between battles, where its hooks have the effects that events have.
func (t Trigger) InRun() bool { return t >= OnSetOut && t <= OnSkipCard }

// OfOneCard reports whether a card's own hook hears the trigger only of that card.
func (t Trigger) OfOneCard() bool { return t == OnDiscard || t == OnExhaust || t == OnCardCost }

// Narrowed returns the keys by which a hook can hear less of the trigger.
func (t Trigger) Narrowed() []string {
	switch t {
	case OnDealing, OnTaking, OnDying, OnKill, OnDeath, OnHurt:
		return []string{"from"}
	case OnPlay, OnDiscard, OnExhaust, OnGuarding, OnPushing, OnDrawing:
		return []string{"type"}
	case OnCardCost:
		return []string{"type", "resource"}
	case OnGain, OnSpend, OnFull:
		return []string{"resource"}
	case OnApplying:
		return []string{"status"}
	default:
		return nil
	}
}

// Source is where damage comes from.
//
// enum From, no JSON
type Source uint8

// The sources.
const (
	FromAnything Source = iota
	FromHit             // a card, a shot or an attack
	FromCard
	FromShot  // a front shot or a crit
	FromFront // a shot that is no crit
	FromCrit
	FromAttack // an enemy's or an ally's move
	FromCollision
	FromHazard // terrain, traps too
	FromStatus
)

// Includes reports whether damage from one source counts as from s.
func (s Source) Includes(from Source) bool {
	switch s {
	case FromAnything:
		return true
	case FromHit:
		return from >= FromCard && from <= FromAttack
	case FromShot:
		return from == FromFront || from == FromCrit
	default:
		return from == s
	}
}
