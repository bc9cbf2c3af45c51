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

	sentence func(s speech) string
}

// Spec returns the verb's row of the table.
func (v Verb) Spec() *VerbSpec { return &verbs[v] }

func keys(names ...string) []string { return names }

var verbs [VerbCount]VerbSpec

// The table is filled here because its sentences refer back to it.
func init() {
	amount, to := keys("amount"), keys("to")
	verbs = [VerbCount]VerbSpec{
		DoDamage:  {"Deals damage. In a run it costs health, never the last.", anywhere, ToTarget, amount, to, sayDamage},
		DoArmour:  {"Gives armour, which absorbs damage until its owner's next turn.", InBattle, ToSelf, amount, to, sayArmour},
		DoHeal:    {"Restores health.", anywhere, ToSelf, amount, to, sayHeal},
		DoApply:   {"Adds stacks of a status; a negative amount takes them away.", InBattle, ToTarget, keys("status", "amount"), to, sayApply},
		DoCleanse: {"Removes a status, or without one every harmful status.", InBattle, ToSelf, nil, keys("to", "status"), sayCleanse},
		DoPin:     {"Stops an enemy from moving this round.", InBattle, ToTarget, nil, to, onto("Pin{ who}")},
		DoPush:    {"Moves units away from around. Hitting something hurts them, and an enemy that they hit.", InBattle, ToTarget, amount, to, by("Push")},
		DoPull:    {"Moves units toward around, and stops them beside it.", InBattle, ToTarget, amount, to, by("Pull")},
		DoSwap:    {"Trades places between self and a unit.", InBattle, ToTarget, nil, to, onto("Trade places{ with who}")},
		DoLeap:    {"Moves a unit to the target tile, or to the free tile nearest it.", InBattle, ToSelf, nil, to, sayLeap},
		DoCancel:  {"Takes an enemy's intent away for this round. Bosses keep theirs.", InBattle, ToTarget, nil, to, sayCancel},
		DoProvoke: {"Makes an aiming enemy fire now, which spends its intent.", InBattle, ToTarget, nil, to, onto("Make{ who} shoot now, if aiming")},
		DoDestroy: {"Kills a unit outright, but for the diver and bosses.", InBattle, ToTarget, nil, to, sayDestroy},
		DoSummon:  {"Brings enemies in beside self. They act next round, and drop nothing.", InBattle, ToDefault, keys("enemy", "amount"), nil, saySummon},
		DoLay:     {"Lays terrain on the target tile, or under units. It cannot be solid.", InBattle, ToTarget, keys("terrain"), to, sayLay},

		DoFire:    {"Makes towers fire now. The amount is added to their damage.", InBattle, ToTarget, nil, keys("to", "amount"), sayFire},
		DoBuild:   {"Builds a free tower on the target tile: the card's own design, or else the cheapest.", InBattle, ToDefault, nil, nil, sayBuild},
		DoUpgrade: {"Upgrades towers for nothing.", InBattle, ToTarget, nil, to, onto("Upgrade{ who}")},
		DoScrap:   {"Scraps towers. The amount is added to the refund, in percent.", InBattle, ToTarget, nil, keys("to", "amount"), sayScrap},

		DoDraw:      {"Draws cards; outside the player's phase, with the next hand. Cards played in one turn shuffle the discards only once.", InBattle, ToDefault, amount, nil, onto("Draw {n}")},
		DoRecall:    {"Returns the cards last discarded to the hand.", InBattle, ToDefault, amount, nil, onto("Take back your last {n} discard(s)")},
		DoEnergy:    {"Gives or takes energy; after the player's phase, next turn's.", InBattle, ToDefault, amount, nil, gain("energy")},
		DoSteps:     {"Gives or takes steps; after the player's phase, next turn's.", InBattle, ToDefault, amount, nil, gain("step(s)")},
		DoCoin:      {"Gives or takes Coin.", InBattle, ToDefault, amount, nil, gain("Coin")},
		DoReadyDash: {"Ends the dash's cooldown.", InBattle, ToDefault, nil, nil, onto("Ready your dash")},
		DoAddCard:   {"Adds a card: to a pile for this battle, or in a run to the deck.", anywhere, ToDefault, keys("card"), keys("amount", "pile"), sayAddCard},

		DoEach:   {"Runs then once for each unit, with that unit as self.", InBattle, ToTarget, keys("then"), to, sayEach},
		DoWhen:   {"Runs then if the condition holds of the unit, and otherwise else.", anywhere, ToTarget, keys("if", "then"), keys("to", "else"), sayWhen},
		DoSay:    {"Shows a line of text.", anywhere, ToDefault, keys("text"), nil, silent},
		DoWait:   {"Holds the phase for so many milliseconds.", InBattle, ToDefault, amount, nil, silent},
		DoGate:   {"Holds the phase until the screen has shown all that went before, and the text.", InBattle, ToDefault, nil, keys("text"), silent},
		DoChoice: {"Holds the phase until the player picks an option. Only cards can ask.", InBattle, ToDefault, keys("options"), nil, sayChoice},

		DoGold:        {"Gives or takes Gold.", InRun, ToDefault, amount, nil, gain("Gold")},
		DoMaxHealth:   {"Changes maximum health, and health with it.", InRun, ToDefault, amount, nil, sayMaxHealth},
		DoSalve:       {"Gives or takes salves.", InRun, ToDefault, amount, nil, gain("salve(s)")},
		DoOfferCards:  {"Offers cards, of which one may be taken.", InRun, ToDefault, nil, keys("rarity"), onto("Choose a card{rarity}")},
		DoUpgradeCard: {"Lets the player upgrade a card.", InRun, ToDefault, nil, nil, onto("Upgrade a card")},
		DoRemoveCard:  {"Lets the player remove a card.", InRun, ToDefault, nil, nil, onto("Remove a card")},
		DoPart:        {"Gives a part: the one named, or one from the biome's pools.", InRun, ToDefault, nil, keys("part", "rarity"), sayPart},
		DoGear:        {"Gives gear: the piece named, or one from the biome's pools.", InRun, ToDefault, nil, keys("gear", "rarity"), sayGear},
		DoValuable:    {"Gives a valuable from the biome's pools.", InRun, ToDefault, nil, keys("rarity"), onto("Find a valuable{rarity}")},
		DoBuff:        {"Gives a buff or debuff for the rest of the run.", InRun, ToDefault, keys("buff"), nil, sayBuff},
		DoCure:        {"Ends every debuff.", InRun, ToDefault, nil, nil, onto("End your debuffs")},
		DoChance:      {"Runs then with a chance of amount percent, and otherwise else.", InRun, ToDefault, keys("amount", "then"), keys("else"), sayChance},
	}
}

// Whom returns whom the effect happens to.
func (e *Effect) Whom() Who {
	if e.To != ToDefault {
		return e.To
	}
	return verbs[e.Do].To
}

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

	phrase string
}

// Spec returns the count's row of the table.
func (c Count) Spec() *WordSpec { return &counts[c] }

// A count's phrase follows "per" or a number.
var counts = [CountKinds]WordSpec{
	CountNothing:         {"Zero.", anywhere, nil, "nothing"},
	CountRank:            {"The rank of what the hook belongs to: stacks, level or copies.", InBattle, nil, "rank(s)"},
	CountAmount:          {"The number that the hook's trigger carries.", InBattle, nil, "point(s) of it"},
	CountTowers:          {"Towers standing.", InBattle, nil, "tower(s)"},
	CountKin:             {"Towers with this card's or tower's Muzzle.", InBattle, nil, "{kin}(s)"},
	CountEnemies:         {"Enemies awake.", InBattle, nil, "foe(s) awake"},
	CountAdjacentEnemies: {"Enemies next to self.", InBattle, nil, "adjacent foe(s)"},
	CountAdjacentTowers:  {"Towers next to self.", InBattle, nil, "adjacent tower(s)"},
	CountCovering:        {"Towers that reach the target.", InBattle, nil, "tower(s) reaching it"},
	CountArmour:          {"Self's armour.", InBattle, nil, "armour"},
	CountStacks:          {"The target's stacks of the status named, or of all harmful statuses.", InBattle, nil, "{status} on it"},
	CountDistance:        {"Steps from self to the target.", InBattle, nil, "tile(s) away"},
	CountLevel:           {"The level of the target, or of self, whichever is a tower.", InBattle, nil, "tower level(s)"},
	CountMoved:           {"Tiles that the diver has moved this turn.", InBattle, nil, "tile(s) moved this turn"},
	CountCardsPlayed:     {"Cards played before this one this turn.", InBattle, nil, "card(s) played this turn"},
	CountHand:            {"Cards in the hand.", InBattle, nil, "card(s) in hand"},
	CountEnergy:          {"Energy left.", InBattle, nil, "energy left"},
	CountCoin:            {"Coin held.", InBattle, nil, "Coin held"},
	CountCrits:           {"Crits so far in this battle.", InBattle, nil, "crit(s) this battle"},
	CountScrapped:        {"Towers scrapped or lost in this battle.", InBattle, nil, "tower(s) scrapped or lost"},
	CountIntent:          {"The damage of the target's intent.", InBattle, nil, "damage it intends"},
	CountTurn:            {"The number of the round.", InBattle, nil, "round(s) so far"},
	CountHealth:          {"Self's health.", anywhere, nil, "health"},
	CountMissingHealth:   {"The health that self lacks.", anywhere, nil, "missing health"},
	CountSalves:          {"Salves carried.", anywhere, nil, "salve(s)"},
	CountGold:            {"Gold carried.", InRun, nil, "Gold"},
	CountDepth:           {"Floors descended in this run.", InRun, nil, "floor(s) descended"},
	CountDeck:            {"Cards in the deck.", InRun, nil, "card(s) in your deck"},
	CountParts:           {"Loose parts, but for those given at the start.", InRun, nil, "loose part(s) found or bought"},
	CountFinds:           {"Finds carried.", InRun, nil, "find(s)"},
	CountDebuffs:         {"Debuffs carried.", InRun, nil, "debuff(s)"},
}

// Spec returns the test's row of the table.
func (t Test) Spec() *WordSpec { return &tests[t] }

// A test's phrase follows "if", or "not".
var tests = [TestCount]WordSpec{
	IsAtLeast:    {"The count is at least the amount.", anywhere, keys("count", "amount"), ""},
	IsBelow:      {"Its health is under amount percent.", anywhere, keys("amount"), "under {n}% health"},
	IsHas:        {"It has the status.", InBattle, keys("status"), ""},
	IsFlanked:    {"A tower that reaches it would crit it.", InBattle, nil, "flanked"},
	IsPinned:     {"It is pinned.", InBattle, nil, "pinned"},
	IsCovered:    {"A tower reaches it.", InBattle, nil, "in a tower's reach"},
	IsCornered:   {"It stands next to a wall or the board's edge.", InBattle, nil, "next to a wall"},
	IsNear:       {"It is within amount steps of the diver.", InBattle, keys("amount"), "within {n} of you"},
	IsAiming:     {"It has locked its aim.", InBattle, nil, "aiming"},
	IsThreatened: {"It stands on a tile that an enemy has locked.", InBattle, nil, "on an aimed tile"},
	IsDead:       {"It has just been killed.", InBattle, nil, "killed"},
	IsBoss:       {"It is a boss.", InBattle, nil, "a boss"},
	IsEnemy:      {"It is an enemy.", InBattle, nil, "an enemy"},
	IsTagged:     {"It is a tower with a part that has the tag.", InBattle, keys("tag"), "tagged {tag}"},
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

// TriggerSpec is one row of the table of hooks.
type TriggerSpec struct {
	About string
	Heard Audience
	// Timed is true of triggers that come by waiting. Their hooks may earn nothing.
	Timed bool

	// The phrases begin a sentence: for the diver's hooks, and for another unit's.
	diver, unit string
}

// Spec returns the trigger's row of the table.
func (t Trigger) Spec() *TriggerSpec { return &triggers[t] }

var triggers = [TriggerCount]TriggerSpec{
	OnBattleStart: {"The battle starts. The target is self.", HeardByAll, false, "When a battle starts", ""},
	OnBattleEnd:   {"The battle is won. The target is self.", HeardByAll, false, "On victory", ""},
	OnTurnStart:   {"The player's turn starts. The target is self.", HeardByAll, true, "Each turn", ""},
	OnTurnEnd:     {"The player's turn ends, after the towers have fired. The target is self.", HeardByAll, true, "At turn's end", ""},
	OnPlay:        {"A card was played. The target is the card's; the amount, its cost.", HeardByAll, true, "When you play a card", ""},
	OnStep:        {"The diver stepped. The target is the diver.", HeardByAll, true, "When you step", ""},
	OnDash:        {"The diver dashed. The target is the diver; the amount, the tiles.", HeardByAll, true, "When you dash", ""},
	OnSalve:       {"The diver drank a salve.", HeardByActor, false, "When you drink a salve", ""},
	OnBuild:       {"A tower, the target, was built.", HeardByDiver, false, "When you build a tower", "When built"},
	OnUpgrade:     {"A tower, the target, was upgraded.", HeardByDiver, false, "When you upgrade a tower", "When upgraded"},
	OnScrap:       {"A tower, the target, was scrapped.", HeardByDiver, false, "When you scrap a tower", "When scrapped"},
	OnHit:         {"Self hit the target with a card, a shot or an intent. The amount is the damage.", HeardByActor, false, "When your card hits", "On a hit"},
	OnTowerHit:    {"A tower, the source, hit the target. The amount is the damage.", HeardByDiver, false, "When a tower hits", "On a hit"},
	OnCrit:        {"A tower, the source, crit the target. The amount is the damage.", HeardByDiver, false, "On a flank crit", "On a crit"},
	OnKill:        {"The diver or a tower, the source, killed the target.", HeardByDiver, false, "On a kill", "On a kill"},
	OnHurt:        {"Self was hit by the target's card, shot or intent. The amount is the damage.", HeardByActor, false, "When you are hit", "When hit"},
	OnDeath:       {"Self was killed or destroyed. The target is the killer.", HeardByActor, false, "When it dies", ""},
	OnTowerLost:   {"A tower, the target, was destroyed or scrapped.", HeardByDiver, false, "When a tower falls or is scrapped", "When destroyed or scrapped"},
	OnPush:        {"An enemy, the target, was pushed or pulled. The amount is the tiles.", HeardByDiver, false, "When an enemy is pushed or pulled", "When pushed or pulled"},
	OnCollide:     {"An enemy, the target, was pushed into something.", HeardByDiver, false, "When an enemy collides", "When it collides"},
	OnPin:         {"An enemy, the target, was pinned.", HeardByDiver, false, "When an enemy is pinned", "When pinned"},
	OnArrive:      {"An enemy, the target, entered the board or woke.", HeardByDiver, false, "When an enemy arrives", "On arrival"},
	OnCycle:       {"Self, a boss, returned for its next cycle.", HeardByActor, false, "When it returns", ""},
}
