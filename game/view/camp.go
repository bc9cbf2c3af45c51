package view

import "lodefall/game/def"

// Camp is a playthrough between runs.
type Camp struct {
	Name     string `json:"name"`
	Ironclad bool   `json:"ironclad,omitempty"`
	Lives    int    `json:"lives,omitempty"`
	Bank     int    `json:"bank"`
	Runs     int    `json:"runs"`
	// Levels is the whole campaign, in order.
	Levels []Level `json:"levels"`
	// Next is the index of the level to go on with.
	Next   int     `json:"next"`
	Divers []Diver `json:"divers"`
	// Kits are the first diver's.
	Kits   []Kit   `json:"kits"`
	Skills []Skill `json:"skills"`
	// Unlocks are in order of price.
	Unlocks []Unlock `json:"unlocks,omitempty"`
	// Parts were kept from the last run, for the next.
	Parts []Part `json:"parts,omitempty"`
	// Stash holds banked gear, and valuables that the Safe Pocket kept. The loadout is those that are Worn.
	Stash []Find `json:"stash,omitempty"`
}

// Level is one level of the campaign.
type Level struct {
	ID        def.ID          `json:"id"`
	Name      string          `json:"name"`
	Text      string          `json:"text,omitempty"`
	Palette   def.Palette     `json:"palette"`
	Pressures []Term          `json:"pressures,omitempty"`
	Pay       int             `json:"pay"` // in percent
	Floors    []def.FloorType `json:"floors"`
	Reachable bool            `json:"reachable"`
	// After names the levels that open a side level, which opens nothing itself.
	After []string `json:"after,omitempty"`
	// Cleared is true when another run of it is a Replay.
	Cleared    bool `json:"cleared,omitempty"`
	Checkpoint int  `json:"checkpoint"`
	// Starts are the floors on which a run may begin.
	Starts   []int `json:"starts"`
	BestTime int   `json:"best_time,omitempty"` // the first diver's, in turns
}

// Diver is who can dive.
type Diver struct {
	ID   def.ID `json:"id"`
	Name string `json:"name"`
	Text string `json:"text,omitempty"`
	// Rule says how it plays, and Passive exactly what its stats and hooks do.
	Rule    string `json:"rule,omitempty"`
	Passive string `json:"passive,omitempty"`
	Health  int    `json:"health"`
	// Resources are those that set it apart.
	Resources []Term `json:"resources,omitempty"`
	Look      Look   `json:"look"`
	Kits      []Kit  `json:"kits,omitempty"`
	// BestTimes holds its turns, by level.
	BestTimes map[def.ID]int `json:"best_times,omitempty"`
	// Needs says how to open a diver that is still locked.
	Needs string `json:"needs,omitempty"`
}

// Unlock is a possibility that camp sells, with all that it opens.
type Unlock struct {
	ID    def.ID `json:"id"`
	Name  string `json:"name"`
	Text  string `json:"text,omitempty"`
	Price int    `json:"price"`
	Owned bool   `json:"owned,omitempty"`
	// Off is true of a set that is switched off, and New of whatever no run has shown yet.
	Off bool `json:"off,omitempty"`
	New bool `json:"new,omitempty"`
	// Needs says what must be done before it is for sale.
	Needs  string  `json:"needs,omitempty"`
	Diver  *Diver  `json:"diver,omitempty"`
	Kits   []Kit   `json:"kits,omitempty"`
	Cards  []Card  `json:"cards,omitempty"`
	Parts  []Part  `json:"parts,omitempty"`
	Relics []Relic `json:"relics,omitempty"`
}

// IsSet reports whether it adds to the pools, and so can be switched off.
func (u *Unlock) IsSet() bool { return len(u.Cards)+len(u.Parts)+len(u.Relics) > 0 }

// Reach is an unlock that is for sale, and the Gold that the bank lacks for it.
type Reach struct {
	Name  string `json:"name"`
	Price int    `json:"price"`
	Short int    `json:"short,omitempty"`
}

// Kit is what a run can start with.
type Kit struct {
	ID      def.ID   `json:"id"`
	Name    string   `json:"name"`
	Text    string   `json:"text,omitempty"`
	Deck    []Card   `json:"deck"`
	Designs []Design `json:"designs"`
	// Needs says how to earn a kit that is still locked.
	Needs string `json:"needs,omitempty"`
}

// Result is how a run ended, and what settling it did.
type Result struct {
	Ending def.Ending `json:"ending"`
	Mode   Mode       `json:"mode"`
	Number int        `json:"number"`
	Level  string     `json:"level"`
	Seed   string     `json:"seed"`
	// Retry is true of a sandbox that started at a turn of a review.
	Retry bool `json:"retry,omitempty"`
	// Cause is what killed the diver. Error is set instead when the game was at fault.
	Cause string  `json:"cause,omitempty"`
	Error string  `json:"error,omitempty"`
	Track []Floor `json:"track"`
	Floor int     `json:"floor"` // the furthest
	Depth int     `json:"depth"`
	Turns int     `json:"turns"`
	Boss  string  `json:"boss,omitempty"` // the one that was killed

	// Banked is zero after a death.
	Banked Banking `json:"banked"`
	Bank   int     `json:"bank"`
	// What a death lost, and what the Safe Pocket kept.
	LostGold   int      `json:"lost_gold,omitempty"`
	LostOre    int      `json:"lost_ore,omitempty"`
	LostFinds  []Find   `json:"lost_finds,omitempty"`
	LostSkills []string `json:"lost_skills,omitempty"`
	Kept       []Find   `json:"kept,omitempty"`

	Ironclad bool `json:"ironclad,omitempty"`
	Lives    int  `json:"lives,omitempty"`
	GameOver bool `json:"game_over,omitempty"`
	// Deepest is the deepest floor on which diving again could start, while the level is not cleared.
	Deepest  int  `json:"deepest,omitempty"`
	BestTime bool `json:"best_time,omitempty"`
	// Unlocked holds the levels, kits and achievements that the run opened.
	Unlocked []Term `json:"unlocked,omitempty"`
	// Reach holds the unlocks that the bank can pay for or, if there is none, the nearest.
	Reach []Reach `json:"reach,omitempty"`
	// Finale is set when the run has cleared the last level of the story.
	Finale *Finale `json:"finale,omitempty"`
	Tally  []Count `json:"tally,omitempty"`
}

// Finale is how the story ends for a diver.
type Finale struct {
	Diver   Diver        `json:"diver"`
	Ending  string       `json:"ending,omitempty"`
	Credits []def.Credit `json:"credits,omitempty"`
}

// Count is one statistic.
type Count struct {
	Statistic def.Statistic `json:"statistic"`
	Label     string        `json:"label"`
	N         int           `json:"n"`
}
