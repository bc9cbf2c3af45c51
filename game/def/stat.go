package def

// Stat is a figure that passives can change.
//
// enum Stat, no JSON
type Stat uint8

// The figures. [Stat.About] explains each.
const (
	StatMaxHealth Stat = iota
	StatEnergy
	StatSteps
	StatDraw
	StatOpeningHand
	StatDashRange
	StatDashCooldown
	StatBuildRange
	StatGuard
	StatKeepArmour
	StatPush
	StatCollision
	StatStartingCoin
	StatCoinPerRound
	StatCritCoin
	StatStealth
	StatTowers
	StatAllies
	StatKeepHand
	StatOre
	StatOreWorth
	StatLodefall

	StatTowerDamage
	StatTowerHealth
	StatTowerCost
	StatTowerRange
	StatTowerTargets
	StatTowerShots
	StatFlankDamage
	StatSideCrits
	StatTowerLevels
	StatUpgradeCost
	StatScrapRefund

	StatDamage
	StatDamageTaken
	StatPlating
	StatHitCap
	StatSpeed
	StatSteady
	StatSlippery
	StatBackless
	StatDetour
	StatLure

	StatEnemyHealth
	StatEnemyDamage
	StatEnemySpeed
	StatWaveGap
	StatRoundTime

	StatSalveHeal
	StatSalveCap
	StatStartingSalves
	StatStartingGold
	StatMagnet
	StatPocket
	StatDepthBonus
	StatGoldFound
	StatPrices
	StatCardChoices
	StatRelicChoices
	StatRedraws
	StatKeptParts

	statCount = iota
)

// Stats holds a number for each figure. In TOML it is a table keyed by their names.
type Stats [statCount]int

// readers holds the units of which the rules read a figure, by the last moment at which they do.
type readers [AtAnyTime + 1]Units

var (
	diverAtStart = readers{AtDiveStart: DiverUnit}
	diverAtEntry = readers{AtEntry: DiverUnit}
	diverAlways  = readers{AtAnyTime: DiverUnit}
	// The diver's figures for towers apply to every tower.
	towerAtEntry = readers{AtEntry: TowerUnit, AtAnyTime: DiverUnit}
	towerAlways  = readers{AtAnyTime: DiverUnit | TowerUnit}
	anyAlways    = readers{AtAnyTime: AnyUnit}
)

// statSpecs holds for each figure whom it is read of, its phrase, in which %s stands for the signed number, and its explanation.
var statSpecs = [statCount]struct {
	readers       readers
	phrase, about string
}{
	StatMaxHealth:    {diverAtEntry, "%s maximum health", "The diver's maximum health."},
	StatEnergy:       {diverAlways, "%s energy a turn", "Energy each turn."},
	StatSteps:        {diverAlways, "%s step(s) a turn", "Steps each turn."},
	StatDraw:         {diverAlways, "%s card(s) a turn", "Cards drawn each turn after the first."},
	StatOpeningHand:  {diverAlways, "%s card(s) in the opening hand", "Cards in the first hand."},
	StatDashRange:    {diverAlways, "%s dash range", "Tiles in a dash."},
	StatDashCooldown: {diverAlways, "%s dash cooldown", "Turns between dashes; never under one."},
	StatBuildRange:   {diverAlways, "%s build range", "How far away towers are built, upgraded and scrapped."},
	StatGuard:        {diverAlways, "%s armour from cards", "Added to the armour that cards give."},
	StatKeepArmour:   {anyAlways, "%s armour kept between turns", "Armour that does not drop."},
	StatPush:         {diverAlways, "%s to pushes and pulls", "Tiles added to the diver's pushes and pulls."},
	StatCollision:    {diverAlways, "%s collision damage", "Added to what an enemy takes when it is pushed into something."},
	StatStartingCoin: {diverAtEntry, "%s starting Coin", "Coin when a battle starts."},
	StatCoinPerRound: {diverAlways, "%s Coin a round", "Coin each round, until the last wave."},
	StatCritCoin:     {diverAlways, "%s Coin for a crit that kills", "Coin for a crit that kills."},
	StatStealth:      {diverAlways, "%s stealth near sleepers", "How many steps nearer the diver can come to a sleeper."},
	StatTowers:       {diverAlways, "%s tower(s) at once", "How many towers can stand at once; never under one."},
	StatAllies:       {diverAlways, "%s to the most allies at once", "How many allies can stand at once; never under one."},
	StatKeepHand:     {diverAlways, "you keep your hand between turns", "When above zero, ending the turn discards nothing."},
	StatOre:          {diverAtEntry, "%s ore in each lode", "Ore in a lode; never under one."},
	StatOreWorth:     {diverAtEntry, "%s%% worth of ore", "The worth of ore, in percent."},
	StatLodefall:     {diverAlways, "%s lodefall damage to foes", "Added to what the lodefall deals to an enemy."},

	StatTowerDamage:  {towerAlways, "%s tower damage", "A tower's damage. On the diver, this and the next figures apply to every tower."},
	StatTowerHealth:  {towerAtEntry, "%s tower health", "A tower's health when it is built."},
	StatTowerCost:    {towerAtEntry, "%s Coin to build", "A tower's cost; never under the tuning's least_cost."},
	StatTowerRange:   {towerAlways, "%s tower range", "How far a tower's shape reaches."},
	StatTowerTargets: {towerAlways, "%s target(s)", "Further enemies picked by a tower that does not hit all."},
	StatTowerShots:   {towerAlways, "%s shot(s) a turn", "Further times a tower fires when the turn ends; -1 silences it."},
	StatFlankDamage:  {towerAlways, "%s flank damage", "Added to a crit, after its multiplier."},
	StatSideCrits:    {towerAlways, "shots from the side crit too", "When above zero, a shot at right angles to the way that an enemy faces is a crit."},
	StatTowerLevels:  {towerAlways, "%s to a tower's top level", "Added to the highest level that a tower can reach."},
	StatUpgradeCost:  {towerAlways, "%s Coin to upgrade", "The cost of upgrading a tower; never under one."},
	StatScrapRefund:  {towerAlways, "%s%% refund for scrapping", "Added to the share of its Coin that a scrapped tower returns; never over all of it."},

	StatDamage:      {anyAlways, "%s damage", "Damage that the unit deals: the diver by cards, an enemy by intents, a tower by shots."},
	StatDamageTaken: {anyAlways, "%s damage from each hit", "Added to each hit on the unit."},
	StatPlating:     {anyAlways, "%s plating (crits ignore it)", "Taken off each hit on the unit, but for crits and collisions."},
	StatHitCap:      {anyAlways, "takes at most %s a hit", "When above zero, the most that one hit can deal to the unit."},
	StatSpeed:       {readers{AtAnyTime: DiverUnit | EnemyUnit | AllyUnit}, "%s speed", "Tiles that an enemy or an ally moves; on the diver, steps each turn."},
	StatSteady:      {anyAlways, "cannot be moved", "When above zero, the unit cannot be pushed, pulled or swapped."},
	StatSlippery:    {readers{AtAnyTime: EnemyUnit}, "cannot be pinned", "When above zero, the unit cannot be pinned."},
	StatBackless:    {readers{AtAnyTime: EnemyUnit}, "cannot be flanked", "When above zero, no shot hits the unit from behind."},
	StatLure:        {readers{AtAnyTime: TowerUnit | AllyUnit}, "foes within %s go for it instead of you", "Enemies within this many steps that are after the diver go for this unit, from their next intent."},
	StatDetour:      {readers{AtAnyTime: EnemyUnit}, "slow to attack towers in its way", "Added to the longest way round that an enemy takes before it attacks a tower."},

	StatEnemyHealth: {diverAtEntry, "%s%% enemy health", "The health of every enemy, in percent."},
	StatEnemyDamage: {diverAlways, "%s enemy damage", "The damage of every enemy's intents."},
	StatEnemySpeed:  {diverAlways, "%s enemy speed", "The speed of every enemy that moves."},
	StatWaveGap:     {diverAtEntry, "%s turn(s) between waves", "Turns between waves; never under one."},
	StatRoundTime:   {diverAtEntry, "%s turn(s) on the lift clock", "The floor's round time, which sets when lifts come and go."},

	StatSalveHeal:      {diverAlways, "%s health from salves", "Health that a salve gives."},
	StatSalveCap:       {diverAtEntry, "%s salve slot(s)", "The most salves carried."},
	StatStartingSalves: {diverAtStart, "%s starting salve(s)", "Salves when a run starts."},
	StatStartingGold:   {diverAtStart, "%s starting Gold", "Gold when a run starts. It is never banked."},
	StatMagnet:         {diverAlways, "%s magnet range", "How many steps away loot is picked up."},
	StatPocket:         {diverAtEntry, "%s Safe Pocket slot(s)", "Finds that survive a death."},
	StatDepthBonus:     {diverAtEntry, "%s%% Depth Bonus", "Added to the Depth Bonus and to its cap, in percent."},
	StatGoldFound:      {diverAtEntry, "%s%% Gold found", "Gold from rewards and loot, in percent."},
	StatPrices:         {diverAtEntry, "%s%% shop prices", "What shops ask, in percent."},
	StatCardChoices:    {diverAtEntry, "%s card(s) to choose from", "Cards offered after a victory."},
	StatRelicChoices:   {diverAtEntry, "%s relic(s) to choose from", "Added to each choice of two relics or more; never under one, nor over four."},
	StatRedraws:        {diverAtEntry, "%s redraw(s) a run, of an offer of cards or relics", "How many times in a run an offer of cards or relics can be drawn again."},
	StatKeptParts:      {diverAtEntry, "%s part(s) kept for the next run if you leave alive, the rarest first", "Parts found or bought that the next run starts with, after a First Clear is left alive."},
}

// OfTowers reports whether the figure is a tower's, which the diver's passives give to every tower.
func (s Stat) OfTowers() bool { return s >= StatTowerDamage && s <= StatScrapRefund }

// About explains the figure to a modder.
func (s Stat) About() string { return statSpecs[s].about }

// Phrase returns the figure in a player's words, with %s for the signed number.
func (s Stat) Phrase() string { return statSpecs[s].phrase }

// ReadOf returns the units for which the figure counts, if they gain it at this moment.
func (s Stat) ReadOf(gained Moment) (units Units) {
	for _, of := range statSpecs[s].readers[gained:] {
		units |= of
	}
	return units
}
