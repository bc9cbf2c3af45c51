package def

import "slices"

// Flag is something that the diver has done, which later events can ask about.
type Flag struct {
	Entry
	Lasts bool `toml:"lasts" doc:"The slot keeps it from run to run, through deaths too. Otherwise it lasts one run."`
}

// Line is a few words found on the way down. Its text is the words, and its name is where they are written.
type Line struct {
	Entry
	Biome *Biome `toml:"biome,required" doc:"The track that it lies on."`
	Floor int    `toml:"floor,required" min:"2" max:"20" doc:"It is read on the descent to this floor."`
}

// Credit is one paragraph of the credits.
type Credit struct {
	Heading string   `toml:"heading,required" doc:"What it is for." json:"heading"`
	Lines   []string `toml:"lines,required" min:"1" max:"12" doc:"Who or what is thanked." json:"lines"`
}

// Order returns the levels as they are to be played. The finale follows the last
// of those that open it, and is left out of a campaign that lacks any of them.
func (c *Campaign) Order() []*Level {
	if c.Finale == nil || slices.Contains(c.Levels, c.Finale) {
		return c.Levels
	}
	at := len(c.Levels)
	if c.Finale.IsSide() {
		at = 0
	}
	for _, l := range c.Finale.After {
		i := slices.Index(c.Levels, l)
		if i < 0 {
			return c.Levels
		}
		at = max(at, i+1)
	}
	return slices.Concat(c.Levels[:at], []*Level{c.Finale}, c.Levels[at:])
}

// IsSide reports whether the level stands beside the campaign's order, and opens nothing.
func (l *Level) IsSide() bool { return len(l.After) > 0 }
