package def

// Tunable is one figure of the rules. A mod may set it by its number alone.
type Tunable struct {
	Value int    `toml:"value,required" doc:"The figure."`
	Min   int    `toml:"min,required" doc:"The lowest safe value."`
	Max   int    `toml:"max,required" doc:"The highest safe value."`
	About string `toml:"about,required" doc:"What it means."`
}

// Switch is a rule that can be turned off. A mod may set it by true or false alone.
type Switch struct {
	Value bool   `toml:"value,required" doc:"Whether it is on."`
	About string `toml:"about,required" doc:"What it means."`
}

// Tuning holds the figures of the rules. Each is explained where it is set, in tuning.toml.
type Tuning struct {
	Track    TrackTuning    `toml:"track"`
	Assembly AssemblyTuning `toml:"assembly"`
	Battle   BattleTuning   `toml:"battle"`
	Tower    TowerTuning    `toml:"tower"`
	Enemy    EnemyTuning    `toml:"enemy"`
	Lode     LodeTuning     `toml:"lode"`
	Board    BoardTuning    `toml:"board"`
	Lift     LiftTuning     `toml:"lift"`
	Loot     LootTuning     `toml:"loot"`
	Dive     DiveTuning     `toml:"dive"`
	Relic    RelicTuning    `toml:"relic"`
	Shop     ShopTuning     `toml:"shop"`
	Camp     CampTuning     `toml:"camp"`
}

// TrackTuning holds the figures of the track.
type TrackTuning struct {
	Length         Tunable `toml:"length"`
	Paths          Tunable `toml:"paths"`
	StartingGold   Tunable `toml:"starting_gold"`
	StartingSalves Tunable `toml:"starting_salves"`
	BossBonus      Tunable `toml:"boss_bonus"`
	FirstLode      Tunable `toml:"first_lode"`
	FirstRelic     Tunable `toml:"first_relic"`
	Dilemma        Tunable `toml:"dilemma"`
	BossCycles     Tunable `toml:"boss_cycles"`
}

// AssemblyTuning holds the figures of Assembly.
type AssemblyTuning struct {
	Inventory     Tunable `toml:"inventory"`
	Mandatory     Switch  `toml:"mandatory"`
	Timed         Switch  `toml:"timed"`
	TimeLimit     Tunable `toml:"time_limit"`
	SignaturePlus Tunable `toml:"signature_plus"`
}

// BattleTuning holds the figures of a turn.
type BattleTuning struct {
	Allies       Tunable `toml:"allies"`
	HandSize     Tunable `toml:"hand_size"`
	HandLimit    Tunable `toml:"hand_limit"`
	Draw         Tunable `toml:"draw"`
	Energy       Tunable `toml:"energy"`
	Steps        Tunable `toml:"steps"`
	DashRange    Tunable `toml:"dash_range"`
	DashCooldown Tunable `toml:"dash_cooldown"`
	StartingCoin Tunable `toml:"starting_coin"`
	CoinPerRound Tunable `toml:"coin_per_round"`
	WaveGap      Tunable `toml:"wave_gap"`
	RewardCount  Tunable `toml:"reward_count"`
	DiscardHand  Switch  `toml:"discard_hand"`
	Actions      Tunable `toml:"actions"`
	Collision    Tunable `toml:"collision"`
}

// TowerTuning holds the figures of towers and flanking.
type TowerTuning struct {
	Limit         Tunable `toml:"limit"`
	BuildRange    Tunable `toml:"build_range"`
	Crit          Tunable `toml:"crit"`
	CritCoin      Tunable `toml:"crit_coin"`
	LeastCost     Tunable `toml:"least_cost"`
	ScrapRefund   Tunable `toml:"scrap_refund"`
	TopLevel      Tunable `toml:"top_level"`
	UpgradeCost   Tunable `toml:"upgrade_cost"`
	UpgradeDamage Tunable `toml:"upgrade_damage"`
	UpgradeHealth Tunable `toml:"upgrade_health"`
}

// EnemyTuning holds the figures that all enemies share.
type EnemyTuning struct {
	Awake       Tunable `toml:"awake"`
	Opening     Tunable `toml:"opening"`
	Detour      Tunable `toml:"detour"`
	SlowCost    Tunable `toml:"slow_cost"`
	Patience    Tunable `toml:"patience"`
	WakeRange   Tunable `toml:"wake_range"`
	Summons     Tunable `toml:"summons"`
	RivalHaul   Tunable `toml:"rival_haul"`
	RivalGrowth Tunable `toml:"rival_growth"`
	RivalRange  Tunable `toml:"rival_range"`
}

// LodeTuning holds the figures of the lode.
type LodeTuning struct {
	Ore        Tunable `toml:"ore"`
	Worth      Tunable `toml:"worth"`
	WorthStep  Tunable `toml:"worth_step"`
	Growth     Tunable `toml:"growth"`
	FallRange  Tunable `toml:"fall_range"`
	FallDamage Tunable `toml:"fall_damage"`
	FallHurt   Tunable `toml:"fall_hurt"`
	EatHealth  Tunable `toml:"eat_health"`
	EatDamage  Tunable `toml:"eat_damage"`
	EatDrop    Tunable `toml:"eat_drop"`
}

// BoardTuning holds the figures by which a board is made from a map.
type BoardTuning struct {
	Pieces       Tunable `toml:"pieces"`
	LodeDistance Tunable `toml:"lode_distance"`
	GateDistance Tunable `toml:"gate_distance"`
}

// LiftTuning holds the figures of the lifts.
type LiftTuning struct {
	RoundTime    Tunable `toml:"round_time"`
	FirstArrives Tunable `toml:"first_arrives"`
	FirstCloses  Tunable `toml:"first_closes"`
	LastArrives  Tunable `toml:"last_arrives"`
	LastCloses   Tunable `toml:"last_closes"`
	Cage         Tunable `toml:"cage"`
}

// LootTuning holds the figures of loot.
type LootTuning struct {
	Magnet         Tunable `toml:"magnet"`
	SalveCap       Tunable `toml:"salve_cap"`
	SalveHeal      Tunable `toml:"salve_heal"`
	Drops          Tunable `toml:"drops"`
	Chest          Tunable `toml:"chest"`
	Vault          Tunable `toml:"vault"`
	VaultDepth     Tunable `toml:"vault_depth"`
	Gold           Tunable `toml:"gold"`
	GoldGrowth     Tunable `toml:"gold_growth"`
	GoldSpread     Tunable `toml:"gold_spread"`
	GoldWeight     Tunable `toml:"gold_weight"`
	ValuableWeight Tunable `toml:"valuable_weight"`
	GearWeight     Tunable `toml:"gear_weight"`
	PartWeight     Tunable `toml:"part_weight"`
	SalveWeight    Tunable `toml:"salve_weight"`
	BossValuables  Tunable `toml:"boss_valuables"`
	BossRarity     Tunable `toml:"boss_rarity"`
	Lean           Tunable `toml:"lean"`
	LeanGold       Tunable `toml:"lean_gold"`
}

// DiveTuning holds the figures of going deeper.
type DiveTuning struct {
	Enabled    Switch  `toml:"enabled"`
	BonusStep  Tunable `toml:"bonus_step"`
	BonusCap   Tunable `toml:"bonus_cap"`
	Boons      Tunable `toml:"boons"`
	ForcedHeal Tunable `toml:"forced_heal"`
	Pocket     Tunable `toml:"pocket"`
	Builds     Tunable `toml:"builds"`
}

// RelicTuning holds how many relics each source offers.
type RelicTuning struct {
	Start   Tunable `toml:"start"`
	Elite   Tunable `toml:"elite"`
	Prize   Tunable `toml:"prize"`
	Vault   Tunable `toml:"vault"`
	Shop    Tunable `toml:"shop"`
	Skipped Tunable `toml:"skipped"`
}

// ShopTuning holds the prices of a shop's services.
type ShopTuning struct {
	Salve   Tunable `toml:"salve"`
	Upgrade Tunable `toml:"upgrade"`
	Remove  Tunable `toml:"remove"`
	Resale  Tunable `toml:"resale"`
}

// CampTuning holds the figures of a playthrough.
type CampTuning struct {
	Lives    Tunable `toml:"lives"`
	Featured Tunable `toml:"featured"`
}
