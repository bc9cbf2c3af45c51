package def

// Stat is a figure that passives can change.
//
// enum Stat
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

	StatTowerDamage
	StatTowerHealth
	StatTowerCost
	StatTowerRange
	StatTowerTargets
	StatTowerShots
	StatFlankDamage
	StatUpgradeCost
	StatScrapRefund

	StatDamage
	StatDamageTaken
	StatPlating
	StatHitCap
	StatSpeed
	StatSteady
	StatSlippery
	StatDetour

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

	statCount = iota
)

// Stats holds a number for each figure. In TOML it is a table keyed by their names.
type Stats [statCount]int

// statWords holds each figure's phrase, in which %s stands for the signed
// number, and its explanation.
var statWords = [statCount]struct{ phrase, about string }{
	StatMaxHealth:    {"%s maximum health", "The diver's maximum health."},
	StatEnergy:       {"%s energy a turn", "Energy each turn."},
	StatSteps:        {"%s step(s) a turn", "Steps each turn."},
	StatDraw:         {"%s card(s) a turn", "Cards drawn each turn after the first."},
	StatOpeningHand:  {"%s card(s) in the opening hand", "Cards in the first hand."},
	StatDashRange:    {"%s dash range", "Tiles in a dash."},
	StatDashCooldown: {"%s dash cooldown", "Turns between dashes; never under one."},
	StatBuildRange:   {"%s build range", "How far away towers are built, upgraded and scrapped."},
	StatGuard:        {"%s armour from cards", "Added to the armour that cards give."},
	StatKeepArmour:   {"%s armour kept between turns", "Armour that does not drop."},
	StatPush:         {"%s to pushes and pulls", "Tiles added to the diver's pushes and pulls."},
	StatCollision:    {"%s collision damage", "Added to what an enemy takes when it is pushed into something."},
	StatStartingCoin: {"%s starting Coin", "Coin when a battle starts."},
	StatCoinPerRound: {"%s Coin a round", "Coin each round, until the last wave."},
	StatCritCoin:     {"%s Coin for a crit that kills", "Coin for a crit that kills."},
	StatStealth:      {"%s stealth near sleepers", "How many steps nearer the diver can come to a sleeper."},

	StatTowerDamage:  {"%s tower damage", "A tower's damage. On the diver, this and the next figures apply to every tower."},
	StatTowerHealth:  {"%s tower health", "A tower's health when it is built."},
	StatTowerCost:    {"%s Coin to build", "A tower's cost; never under the tuning's least_cost."},
	StatTowerRange:   {"%s tower range", "How far a tower's shape reaches."},
	StatTowerTargets: {"%s target(s)", "Further enemies picked by a tower that does not hit all."},
	StatTowerShots:   {"%s shot(s) a turn", "Further times a tower fires when the turn ends; -1 silences it."},
	StatFlankDamage:  {"%s flank damage", "Added to a crit, after its multiplier."},
	StatUpgradeCost:  {"%s Coin to upgrade", "The cost of upgrading a tower; never under one."},
	StatScrapRefund:  {"%s%% refund for scrapping", "Added to the share of its Coin that a scrapped tower returns; never over all of it."},

	StatDamage:      {"%s damage", "Damage that the unit deals: the diver by cards, an enemy by intents, a tower by shots."},
	StatDamageTaken: {"%s damage from each hit", "Added to each hit on the unit."},
	StatPlating:     {"%s plating (crits ignore it)", "Taken off each hit on the unit, but for crits and collisions."},
	StatHitCap:      {"takes at most %s a hit", "When above zero, the most that one hit can deal to the unit."},
	StatSpeed:       {"%s speed", "Tiles that an enemy moves; on the diver, steps each turn."},
	StatSteady:      {"cannot be moved", "When above zero, the unit cannot be pushed, pulled or swapped."},
	StatSlippery:    {"cannot be pinned", "When above zero, the unit cannot be pinned."},
	StatDetour:      {"slow to attack towers in its way", "Added to the longest way round that an enemy takes before it attacks a tower."},

	StatEnemyHealth: {"%s%% enemy health", "The health of every enemy, in percent."},
	StatEnemyDamage: {"%s enemy damage", "The damage of every enemy's intents."},
	StatEnemySpeed:  {"%s enemy speed", "The speed of every enemy that moves."},
	StatWaveGap:     {"%s turn(s) between waves", "Turns between waves; never under one."},
	StatRoundTime:   {"%s turn(s) on the lift clock", "The floor's round time, which sets when lifts come and go."},

	StatSalveHeal:      {"%s health from salves", "Health that a salve gives."},
	StatSalveCap:       {"%s salve slot(s)", "The most salves carried."},
	StatStartingSalves: {"%s starting salve(s)", "Salves when a run starts."},
	StatStartingGold:   {"%s starting Gold", "Gold when a run starts. It is never banked."},
	StatMagnet:         {"%s magnet range", "How many steps away loot is picked up."},
	StatPocket:         {"%s Safe Pocket slot(s)", "Finds that survive a death."},
	StatDepthBonus:     {"%s%% Depth Bonus", "Added to the Depth Bonus and to its cap, in percent."},
	StatGoldFound:      {"%s%% Gold found", "Gold from rewards and loot, in percent."},
	StatPrices:         {"%s%% shop prices", "What shops ask, in percent."},
	StatCardChoices:    {"%s card(s) to choose from", "Cards offered after a victory."},
}

// OfTowers reports whether the figure is a tower's, which the diver's passives give to every tower.
func (s Stat) OfTowers() bool { return s >= StatTowerDamage && s <= StatScrapRefund }

// About explains the figure to a modder.
func (s Stat) About() string { return statWords[s].about }

// Phrase returns the figure in a player's words, with %s for the signed number.
func (s Stat) Phrase() string { return statWords[s].phrase }
