package bot

// Figures are a bot's rules of thumb. None is below zero, and a worth is in points of the diver's health.
type Figures struct {
	Fight FightFigures `json:"fight"`
	Run   RunFigures   `json:"run"`
	Style Style        `json:"style"`
}

// FightFigures score a position once its turn has ended. They are fitted to battles.
type FightFigures struct {
	// An enemy costs so much for each point of its health, of its usual blow and of its usual shot. A cast counts as a shot of FoeCast.
	FoeHealth float64 `json:"foe_health"`
	FoeBlow   float64 `json:"foe_blow"`
	FoeShot   float64 `json:"foe_shot"`
	FoeCast   float64 `json:"foe_cast"`
	// The blows that could land next turn cost more, and the more so together.
	Menace   float64 `json:"menace"`
	Crowding float64 `json:"crowding"`
	// Chase is for each step to the nearest of the last enemies.
	Chase float64 `json:"chase"`

	// A design of no special value deals the like of PerCoin for each of its cost, and Strength more for each point
	// of value. Trust is how far that counts over the damage shown. One that hits several hits Sweep more.
	PerCoin  float64 `json:"per_coin"`
	Strength float64 `json:"strength"`
	Trust    float64 `json:"trust"`
	Sweep    float64 `json:"sweep"`
	// A tower is worth its output, less a share for each step from the diver and for being frail.
	Standing float64 `json:"standing"`
	Stray    float64 `json:"stray"`
	Frailty  float64 `json:"frailty"`
	// It gains by having an enemy in reach, by being behind it, and by covering tiles beside and around the diver.
	Cover float64 `json:"cover"`
	Flank float64 `json:"flank"`
	Guard float64 `json:"guard"`
	Zone  float64 `json:"zone"`

	// An ally is worth so much for each point of its damage, and of its health.
	AllyDamage float64 `json:"ally_damage"`
	AllyHealth float64 `json:"ally_health"`

	// The diver likes free tiles nearby, and the middle of the board.
	Room   float64 `json:"room"`
	Centre float64 `json:"centre"`
	// Fear is what the last few points of health are worth besides, and Salve the worth of a salve's health undrunk.
	Fear  float64 `json:"fear"`
	Salve float64 `json:"salve"`

	// These multiply what a status gains in a turn, by its bearer, and what laid terrain does.
	OnDiver float64 `json:"on_diver"`
	OnTower float64 `json:"on_tower"`
	OnEnemy float64 `json:"on_enemy"`
	Trap    float64 `json:"trap"`
	// EnemyStays is the odds that an enemy lives to feel a status for another turn.
	EnemyStays float64 `json:"enemy_stays"`

	// What the next turn will have to spend, by what it pays for. What pays for
	// towers is worth Thrift times the share of one that it buys, as it can still be spent in the right place.
	KeptCards float64 `json:"kept_cards"`
	KeptSteps float64 `json:"kept_steps"`
	KeptDash  float64 `json:"kept_dash"`
	Thrift    float64 `json:"thrift"`
	// KeptOther multiplies what one that pays for nothing gains in a turn.
	KeptOther float64 `json:"kept_other"`
	// What is still to spend in this turn makes a line promising, as does a card that it has drawn.
	SpareCards  float64 `json:"spare_cards"`
	SpareSteps  float64 `json:"spare_steps"`
	SpareDash   float64 `json:"spare_dash"`
	SpareTowers float64 `json:"spare_towers"`
	UnseenCard  float64 `json:"unseen_card"`

	// Greed multiplies what an ore is worth at the run's rate of exchange, as the other figures make more of a position than it comes to cost.
	Greed float64 `json:"greed"`
	// Prospect is the odds that the next ore is drilled too, and Detour how much less likely each step too far makes that.
	// Rubble is the share of the lodefall's damage that is counted on, a turn ahead.
	Prospect float64 `json:"prospect"`
	Detour   float64 `json:"detour"`
	Rubble   float64 `json:"rubble"`

	// A battle is expected to go on for a turn for so much enemy health, and so many turns for each wave to come.
	HealthATurn float64 `json:"health_a_turn"`
	TurnsAWave  float64 `json:"turns_a_wave"`
}

// RunFigures guide the choices between fights. They are fitted to whole runs, but for those that are measured in them.
type RunFigures struct {
	// Lasting multiplies the health that a thing saves in the battles to come. A boss counts as so many.
	Lasting float64 `json:"lasting"`
	Boss    float64 `json:"boss"`
	// Picky is the health a battle that a card must save to be taken.
	Picky float64 `json:"picky"`
	// Second is the weight of the second design beside the first.
	Second float64 `json:"second"`
	// Gold is the Gold that a point of health is worth, at a level's usual pay.
	Gold float64 `json:"gold"`
	// The first point of health is worth Health, and the last Plenty less.
	Health    float64 `json:"health"`
	Plenty    float64 `json:"plenty"`
	MaxHealth float64 `json:"max_health"`
	Salve     float64 `json:"salve"`
	// Find is the health a battle that a path's promise of a thing stands for, and Threat the weight of its enemies.
	Find   float64 `json:"find"`
	Threat float64 `json:"threat"`

	// Prize is the health a battle that a choice of relics saves.
	Prize float64 `json:"prize"`

	// Elite multiplies the health that an elite is expected to cost, and Foresight is the weight of the marks that a path leads to.
	Elite     float64 `json:"elite"`
	Foresight float64 `json:"foresight"`

	// A floor as strong as the campaign's first costs the share Wear of a new diver's health. The logarithm of that
	// rises with the floor's strength and for a boss, and falls with what the diver has built, which grows ByFloor.
	Wear       float64 `json:"wear" fit:"measured"`
	ByStrength float64 `json:"by_strength" fit:"measured"`
	ByBoss     float64 `json:"by_boss" fit:"measured"`
	ByBuild    float64 `json:"by_build" fit:"measured"`
	ByFloor    float64 `json:"by_floor" fit:"measured"`
	// The logarithm of the odds of winning it is Walkover, and ByStamina times that of the diver's stamina over the cost.
	Walkover  float64 `json:"walkover" fit:"measured"`
	ByStamina float64 `json:"by_stamina" fit:"measured"`
	// Mend is the stamina that comes back on a floor.
	Mend float64 `json:"mend" fit:"measured"`
	// In a fight it is made of that outlook, the best line's score and the output of the towers that stand.
	ByOutlook float64 `json:"by_outlook"`
	ByScore   float64 `json:"by_score"`
	ByOutput  float64 `json:"by_output"`
	// Loot is what a floor yields, in rewards, and Hoard what a boss's does, with Valuable for each of its valuables.
	Loot     float64 `json:"loot" fit:"measured"`
	Hoard    float64 `json:"hoard" fit:"measured"`
	Valuable float64 `json:"valuable" fit:"measured"`
	// Mined is the share of a lode's worth that is drilled.
	Mined float64 `json:"mined" fit:"measured"`
}

// Style holds the figures that are chosen, not fitted: what a bot may spend on a turn, and its character.
type Style struct {
	// How many lines of play each bot follows.
	BestLines   int `json:"best_lines"`
	CasualLines int `json:"casual_lines"`
	// Tries is how many moves are judged at each depth, besides those of a kind that is new. A search
	// ends once Patience depths in a row have found nothing better.
	Tries    int `json:"tries"`
	Patience int `json:"patience"`
	// A move is the likelier to be tried by Staleness for each depth since it was last, and the less by Variety for each better one of its kind.
	Staleness float64 `json:"staleness"`
	Variety   float64 `json:"variety"`
	// The best bot searches Hurting times as hard while its best line loses more health than Wound, and Dying times
	// while it dies, or the battle has gone on for twice as long as Dragging.
	Wound   float64 `json:"wound"`
	Hurting int     `json:"hurting"`
	Dying   int     `json:"dying"`
	// Sameness is by how much a line must be better, if one that has spent the same is followed already.
	Sameness float64 `json:"sameness"`
	// Shortlist is the share of the best design's strength below which one is not built.
	Shortlist float64 `json:"shortlist"`
	// After so many turns, or half as many again at a boss, a battle drags, and hurting enemies matters more and more.
	Dragging int `json:"dragging"`
	// What a step toward a goal is worth to a diver who is running, and to one who is fighting on the way.
	Bolting float64 `json:"bolting"`
	Sidling float64 `json:"sidling"`

	// Whim is by how much the casual bot misjudges a thing, and Wander how much paths go by lot.
	Whim   float64 `json:"whim"`
	Wander float64 `json:"wander"`
	// Tempted multiplies what an ore is worth to the casual bot, at the flat rate of Gold to health.
	Tempted float64 `json:"tempted"`
	// Novelty is the health a battle that an unlock at camp is taken to be worth.
	Novelty float64 `json:"novelty"`
	// Liking is what a part gains by being of a favoured build. A relic gains twice that.
	Liking float64 `json:"liking"`

	// A floor is expected to add Yield to the haul, and a run to end in death with the chance Deaths.
	Yield  float64 `json:"yield"`
	Deaths float64 `json:"deaths"`
	// Unspent is the share of the haul that a shop leaves, and Rescued how often a lost battle can be fled from.
	Unspent float64 `json:"unspent"`
	Rescued float64 `json:"rescued"`
	// Stamina is the most that a diver's mends to. A hard fight leaves the share Worn of it, and Unlooted of its yield is to come.
	Stamina  float64 `json:"stamina"`
	Worn     float64 `json:"worn"`
	Unlooted float64 `json:"unlooted"`
	// Escape is the chance of getting away from a lift's tile, and Caught what each step to it takes off.
	Escape float64 `json:"escape"`
	Caught float64 `json:"caught"`
}
