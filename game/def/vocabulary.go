package def

// Scope says where a word of the effect language can be used.
type Scope uint8

// The scopes, which combine.
const (
	InBattle Scope = 1 << iota // cards, hooks, moves and terrain
	InRun                      // events and boons

	anywhere = InBattle | InRun
)

// VerbSpec is one row of the table of effects.
type VerbSpec struct {
	About string
	Scope Scope
	// To is whom the effect happens to unless it says otherwise. With ToDefault it picks no units.
	To Who
	// Needs and Takes are the keys that the effect must have and may have, besides
	// "if" and those that go with "amount" (plus, per, every) and "to" (within, around).
	Needs, Takes []string
	// Suits holds the units that it does anything to, unless that is all of them.
	Suits  Units
	Traits Trait
	// Most, unless zero, is the amount beyond which it does no more.
	Most int
	// RaisedBy is the diver's figure, if any, that is added to its amount on a card.
	RaisedBy *Stat
	// Raises lists the triggers that it can set off again and again. It leaves
	// out those that use something up: a pin, an intent, a tower's levels, a life.
	Raises []Trigger

	sentence func(s speech) string
}

// Trait is something that the checks and the text of cards must know of a verb.
type Trait uint32

// The traits, which combine.
const (
	Unsigned Trait = 1 << iota // its amount means nothing below zero
	Percent                    // its amount is from 0 to 100
	Helps                      // more of it is better for whom it happens to, or else for the diver
	Harms                      // more of it is worse for them
	Price                      // an event's option is refused if the diver lacks what this takes

	GivesHealth
	GivesCoin
	GivesCard
	GivesStatus

	Moves     // it changes where units stand
	Shoves    // it moves them from or to "around"
	NotOnSelf // it needs a second unit
	NeedsTile // it uses the target's tile, whomever it happens to
	TakesTile // a bare tile will do as its target

	SetsSelf // each unit that it picks is self in its branch
	Forks    // its condition chooses a branch, not the units
	Asks     // the player answers it, so only a card can have it
	Hostile  // it works against the diver, so nothing of the diver's can have it
)

// Is reports whether the verb has any of these traits.
func (v Verb) Is(t Trait) bool { return verbs[v].Traits&t != 0 }

// Spec returns the verb's row of the table.
func (v Verb) Spec() *VerbSpec { return &verbs[v] }

func keys(names ...string) []string { return names }

var verbs [VerbCount]VerbSpec

// The table is filled here because its sentences refer back to it.
func init() {
	amount, to := keys("amount"), keys("to")
	verbs = [VerbCount]VerbSpec{
		DoDamage: {
			About: "Deals damage. In a run it costs health, never the last.",
			Scope: anywhere, To: ToTarget, Needs: amount, Takes: to, sentence: sayDamage,
			Traits: Unsigned | Harms | Price, RaisedBy: new(StatDamage),
		},
		DoArmour: {
			About: "Gives armour, which absorbs damage until its owner's next turn.",
			Scope: InBattle, To: ToSelf, Needs: amount, Takes: to, sentence: sayArmour,
			Traits: Unsigned | Helps, RaisedBy: new(StatGuard),
		},
		DoHeal: {
			About: "Restores health.",
			Scope: anywhere, To: ToSelf, Needs: amount, Takes: to, sentence: sayHeal,
			Traits: Unsigned | Helps | GivesHealth,
		},
		DoApply: {
			About: "Adds stacks of a status; a negative amount takes them away.",
			Scope: InBattle, To: ToTarget, Needs: keys("status", "amount"), Takes: to, sentence: sayApply,
			Traits: GivesStatus,
		},
		DoCleanse: {
			About: "Removes a status, or without one every harmful status.",
			Scope: InBattle, To: ToSelf, Takes: keys("to", "status"), sentence: sayCleanse,
		},
		DoPin: {
			About: "Stops an enemy from moving this round.",
			Scope: InBattle, To: ToTarget, Takes: to, sentence: onto("Pin{ who}"),
			Suits: EnemyUnit,
		},
		DoPush: {
			About: "Moves units away from around. Hitting something hurts them, and an enemy that they hit.",
			Scope: InBattle, To: ToTarget, Needs: amount, Takes: to, sentence: by("Push", " away from "),
			Traits: Unsigned | Harms | Moves | Shoves, RaisedBy: new(StatPush), Raises: []Trigger{OnPush, OnCollide},
		},
		DoPull: {
			About: "Moves units toward around, and stops them beside it.",
			Scope: InBattle, To: ToTarget, Needs: amount, Takes: to, sentence: by("Pull", " toward "),
			Traits: Unsigned | Harms | Moves | Shoves, RaisedBy: new(StatPush), Raises: []Trigger{OnPush},
		},
		DoSwap: {
			About: "Trades places between self and a unit.",
			Scope: InBattle, To: ToTarget, Takes: to, sentence: onto("Trade places{ with who}"),
			Traits: Moves | NotOnSelf,
		},
		DoLeap: {
			About: "Moves a unit to the target tile, or to the free tile nearest it.",
			Scope: InBattle, To: ToSelf, Takes: to, sentence: sayLeap,
			Traits: Moves | NeedsTile,
		},
		DoCancel: {
			About: "Takes an enemy's intent away for this round. Bosses keep theirs.",
			Scope: InBattle, To: ToTarget, Takes: to, sentence: sayCancel,
			Suits: EnemyUnit,
		},
		DoProvoke: {
			About: "Makes an aiming enemy fire now, which spends its intent.",
			Scope: InBattle, To: ToTarget, Takes: to, sentence: onto("Make{ who} shoot now, if aiming"),
			Suits: EnemyUnit,
		},
		DoDestroy: {
			About: "Kills a unit outright, but for the diver and bosses.",
			Scope: InBattle, To: ToTarget, Takes: to, sentence: sayDestroy,
			Suits: EnemyUnit | TowerUnit,
		},
		DoSummon: {
			About: "Brings enemies in beside self. They act next round, and drop nothing.",
			Scope: InBattle, Needs: keys("enemy", "amount"), sentence: saySummon,
			Traits: Unsigned | Harms | Hostile,
		},
		DoLay: {
			About: "Lays terrain on the target tile, or under units. It cannot be solid.",
			Scope: InBattle, To: ToTarget, Needs: keys("terrain"), Takes: to, sentence: sayLay,
			Traits: TakesTile,
		},

		DoFire: {
			About: "Makes towers fire now. The amount is added to their damage.",
			Scope: InBattle, To: ToTarget, Takes: keys("to", "amount"), sentence: sayFire,
			Suits: TowerUnit, Traits: Helps, Raises: []Trigger{OnHit, OnTowerHit, OnCrit},
		},
		DoBuild: {
			About: "Builds a free tower on the target tile: the card's own design, or else the cheapest.",
			Scope: InBattle, sentence: sayBuild,
			Traits: NeedsTile, Raises: []Trigger{OnBuild},
		},
		DoUpgrade: {
			About: "Upgrades towers for nothing.",
			Scope: InBattle, To: ToTarget, Takes: to, sentence: onto("Upgrade{ who}"),
			Suits: TowerUnit,
		},
		DoScrap: {
			About: "Scraps towers. The amount is added to the refund, in percent.",
			Scope: InBattle, To: ToTarget, Takes: keys("to", "amount"), sentence: sayScrap,
			Suits: TowerUnit, Traits: Helps, Raises: []Trigger{OnScrap, OnTowerLost},
		},

		DoDraw: {
			About: "Draws cards; outside the player's phase, with the next hand. Cards played in one turn shuffle the discards only once.",
			Scope: InBattle, Needs: amount, sentence: onto("Draw {n}"),
			Traits: Unsigned | Helps,
		},
		DoRecall: {
			About: "Returns the cards last discarded to the hand.",
			Scope: InBattle, Needs: amount, sentence: onto("Take back your last {n} discard(s)"),
			Traits: Unsigned | Helps,
		},
		DoEnergy: {
			About: "Gives or takes energy; after the player's phase, next turn's.",
			Scope: InBattle, Needs: amount, sentence: gain("energy"),
			Traits: Helps,
		},
		DoSteps: {
			About: "Gives or takes steps; after the player's phase, next turn's.",
			Scope: InBattle, Needs: amount, sentence: gain("step(s)"),
			Traits: Helps,
		},
		DoCoin: {
			About: "Gives or takes Coin.",
			Scope: InBattle, Needs: amount, sentence: gain("Coin"),
			Traits: Helps | GivesCoin,
		},
		DoReadyDash: {
			About: "Ends the dash's cooldown.",
			Scope: InBattle, sentence: onto("Ready your dash"),
		},
		DoAddCard: {
			About: "Adds a card: to a pile for this battle, or in a run to the deck.",
			Scope: anywhere, Needs: keys("card"), Takes: keys("amount", "pile"), sentence: sayAddCard,
			Traits: Unsigned | GivesCard, Most: 9,
		},

		DoEach: {
			About: "Runs then once for each unit, with that unit as self.",
			Scope: InBattle, To: ToTarget, Needs: keys("then"), Takes: to, sentence: sayEach,
			Traits: SetsSelf,
		},
		DoWhen: {
			About: "Runs then if the condition holds of the unit, and otherwise else.",
			Scope: anywhere, To: ToTarget, Needs: keys("if", "then"), Takes: keys("to", "else"), sentence: sayWhen,
			Traits: Forks,
		},
		DoSay: {
			About: "Shows a line of text.",
			Scope: anywhere, Needs: keys("text"), sentence: silent,
		},
		DoWait: {
			About: "Holds the phase for so many milliseconds.",
			Scope: InBattle, Needs: amount, sentence: silent,
			Traits: Unsigned,
		},
		DoGate: {
			About: "Holds the phase until the screen has shown all that went before, and the text.",
			Scope: InBattle, Takes: keys("text"), sentence: silent,
		},
		DoChoice: {
			About: "Holds the phase until the player picks an option. Only cards can ask.",
			Scope: InBattle, Needs: keys("options"), sentence: sayChoice,
			Traits: Asks,
		},

		DoGold: {
			About: "Gives or takes Gold.",
			Scope: InRun, Needs: amount, sentence: gain("Gold"),
			Traits: Helps | Price,
		},
		DoMaxHealth: {
			About: "Changes maximum health, and health with it.",
			Scope: InRun, Needs: amount, sentence: sayMaxHealth,
			Traits: Helps,
		},
		DoSalve: {
			About: "Gives or takes salves.",
			Scope: InRun, Needs: amount, sentence: gain("salve(s)"),
			Traits: Helps | Price,
		},
		DoOfferCards: {
			About: "Offers cards, of which one may be taken.",
			Scope: InRun, Takes: keys("rarity"), sentence: onto("Choose a card{rarity}"),
		},
		DoUpgradeCard: {
			About: "Lets the player upgrade a card.",
			Scope: InRun, sentence: onto("Upgrade a card"),
		},
		DoRemoveCard: {
			About: "Lets the player remove a card.",
			Scope: InRun, sentence: onto("Remove a card"),
		},
		DoPart: {
			About: "Gives a part: the one named, or one from the biome's pools.",
			Scope: InRun, Takes: keys("part", "rarity"), sentence: sayPart,
		},
		DoGear: {
			About: "Gives gear: the piece named, or one from the biome's pools.",
			Scope: InRun, Takes: keys("gear", "rarity"), sentence: sayGear,
		},
		DoValuable: {
			About: "Gives a valuable from the biome's pools.",
			Scope: InRun, Takes: keys("rarity"), sentence: onto("Find a valuable{rarity}"),
		},
		DoBuff: {
			About: "Gives a buff or debuff for the rest of the run.",
			Scope: InRun, Needs: keys("buff"), sentence: sayBuff,
		},
		DoCure: {
			About: "Ends every debuff.",
			Scope: InRun, sentence: onto("End your debuffs"),
		},
		DoChance: {
			About: "Runs then with a chance of amount percent, and otherwise else.",
			Scope: InRun, Needs: keys("amount", "then"), Takes: keys("else"), sentence: sayChance,
			Traits: Percent,
		},
	}
}

// Whom returns whom the effect happens to.
func (e *Effect) Whom() Who {
	if e.To != ToDefault {
		return e.To
	}
	return verbs[e.Do].To
}

// Retargets reports whether the units that the effect picks become the target of its branches.
func (e *Effect) Retargets() bool {
	who := e.Whom()
	return e.Do.Is(Forks) && who != ToTarget && who != ToSelf && who != ToDiver
}

// Single reports whether the word names one unit, wherever it stands.
func (w Who) Single() bool { return w <= ToDiver }

// Nearest reports whether the word picks the one unit nearest "around".
func (w Who) Nearest() bool { return w == ToNearestEnemy || w == ToNearestTower }

var whoAbout = [whoCount]string{
	ToDefault:      "The effect's own default.",
	ToTarget:       "What the card was aimed at, the move hit, or the hook's trigger names.",
	ToSelf:         "Whoever the effect belongs to: for a card, the diver.",
	ToSource:       "Whoever set the hook off, such as the tower that made a crit.",
	ToDiver:        "The diver.",
	ToEnemies:      "Every enemy that is awake. With within, sleepers too.",
	ToTowers:       "Every tower.",
	ToKin:          "Every tower with the Muzzle that this card or tower belongs to.",
	ToAllies:       "Every other unit on self's side.",
	ToOthers:       "Every unit but self, on either side.",
	ToLine:         "Every enemy on the straight line from self through the target, up to a wall.",
	ToReached:      "Every enemy in reach: of self or the target if that is a tower, else of the card's kin, else of any tower.",
	ToNearestEnemy: "The awake enemy nearest around, other than around itself.",
	ToNearestTower: "The tower nearest around, other than around itself.",
}

// About explains the choice of units to a modder.
func (w Who) About() string { return whoAbout[w] }

// WordSpec is one row of the tables of counts, tests and triggers.
type WordSpec struct {
	About string
	Scope Scope
	// Needs are the keys that a condition with this test must have.
	Needs []string
	// Of holds the units of which the word can be true, or above zero. It is empty for a count that is about no one unit.
	Of Units

	phrase string
}

// Spec returns the count's row of the table.
func (c Count) Spec() *WordSpec { return &counts[c] }

// A count's phrase follows "per" or a number.
var counts = [CountKinds]WordSpec{
	CountNothing:         {"Zero.", anywhere, nil, 0, "nothing"},
	CountRank:            {"The rank of what the hook belongs to: stacks, level or copies.", InBattle, nil, 0, "rank(s)"},
	CountAmount:          {"The number that the hook's trigger carries.", InBattle, nil, 0, "point(s) of it"},
	CountTowers:          {"Towers standing.", InBattle, nil, 0, "tower(s)"},
	CountKin:             {"Towers with this card's or tower's Muzzle.", InBattle, nil, 0, "{kin}(s)"},
	CountEnemies:         {"Enemies awake.", InBattle, nil, 0, "foe(s) awake"},
	CountAdjacentEnemies: {"Enemies next to self.", InBattle, nil, 0, "adjacent foe(s)"},
	CountAdjacentTowers:  {"Towers next to self.", InBattle, nil, 0, "adjacent tower(s)"},
	CountCovering:        {"Towers that reach the target.", InBattle, nil, AnyUnit, "tower(s) reaching {it}"},
	CountArmour:          {"Self's armour.", InBattle, nil, 0, "armour"},
	CountStacks:          {"The target's stacks of the status named, or of all harmful statuses.", InBattle, nil, AnyUnit, "{status} on {it}"},
	CountDistance:        {"Steps from self to the target.", InBattle, nil, AnyUnit, "tile(s) away"},
	CountLevel:           {"The level of the target, or of self, whichever is a tower.", InBattle, nil, AnyUnit, "tower level(s)"},
	CountMoved:           {"Tiles that the diver has moved this turn.", InBattle, nil, 0, "tile(s) moved this turn"},
	CountCardsPlayed:     {"Cards played before this one this turn.", InBattle, nil, 0, "card(s) played this turn"},
	CountHand:            {"Cards in the hand.", InBattle, nil, 0, "card(s) in hand"},
	CountEnergy:          {"Energy left.", InBattle, nil, 0, "energy left"},
	CountCoin:            {"Coin held.", InBattle, nil, 0, "Coin held"},
	CountCrits:           {"Crits so far in this battle.", InBattle, nil, 0, "crit(s) this battle"},
	CountScrapped:        {"Towers scrapped or lost in this battle.", InBattle, nil, 0, "tower(s) scrapped or lost"},
	CountIntent:          {"The damage of the target's intent.", InBattle, nil, EnemyUnit, "damage {it} intends"},
	CountTurn:            {"The number of the round.", InBattle, nil, 0, "round(s) so far"},
	CountHealth:          {"Self's health.", anywhere, nil, 0, "health"},
	CountMissingHealth:   {"The health that self lacks.", anywhere, nil, 0, "missing health"},
	CountSalves:          {"Salves carried.", anywhere, nil, 0, "salve(s)"},
	CountGold:            {"Gold carried.", InRun, nil, 0, "Gold"},
	CountDepth:           {"Floors descended in this run.", InRun, nil, 0, "floor(s) descended"},
	CountDeck:            {"Cards in the deck.", InRun, nil, 0, "card(s) in your deck"},
	CountParts:           {"Loose parts, but for those given at the start.", InRun, nil, 0, "loose part(s) found or bought"},
	CountFinds:           {"Finds carried.", InRun, nil, 0, "find(s)"},
	CountDebuffs:         {"Debuffs carried.", InRun, nil, 0, "debuff(s)"},
}

// Spec returns the test's row of the table.
func (t Test) Spec() *WordSpec { return &tests[t] }

// A test's phrase follows "if", or "not".
var tests = [TestCount]WordSpec{
	IsAtLeast:    {"The count is at least the amount.", anywhere, keys("count", "amount"), AnyUnit, ""},
	IsBelow:      {"Its health is under amount percent.", anywhere, keys("amount"), AnyUnit, "under {n}% health"},
	IsHas:        {"It has the status.", InBattle, keys("status"), AnyUnit, ""},
	IsFlanked:    {"A tower that reaches it would crit it.", InBattle, nil, EnemyUnit | TowerUnit, "flanked"},
	IsPinned:     {"It is pinned.", InBattle, nil, EnemyUnit, "pinned"},
	IsCovered:    {"A tower reaches it.", InBattle, nil, AnyUnit, "in a tower's reach"},
	IsCornered:   {"It stands next to a wall or the board's edge.", InBattle, nil, AnyUnit, "next to a wall"},
	IsNear:       {"It is within amount steps of the diver.", InBattle, keys("amount"), AnyUnit, "within {n} of you"},
	IsAiming:     {"It has locked its aim.", InBattle, nil, EnemyUnit, "aiming"},
	IsThreatened: {"It stands on a tile that an enemy has locked.", InBattle, nil, AnyUnit, "on an aimed tile"},
	IsDead:       {"It has just been killed.", InBattle, nil, AnyUnit, "killed"},
	IsBoss:       {"It is a boss.", InBattle, nil, EnemyUnit, "a boss"},
	IsEnemy:      {"It is an enemy.", InBattle, nil, EnemyUnit, "an enemy"},
	IsTagged:     {"It is a tower with a part that has the tag.", InBattle, keys("tag"), TowerUnit, "tagged {tag}"},
}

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

// Party says who the target of a trigger is.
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

	// The phrases begin a sentence: for the diver's hooks, and for another unit's.
	diver, unit string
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
