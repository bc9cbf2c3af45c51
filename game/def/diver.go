package def

import "slices"

// Diver is a player unit.
type Diver struct {
	Entry
	Passive
	Rule      string      `toml:"rule" doc:"How it plays, in a sentence or two, for the choice of diver. What its stats and hooks do is generated."`
	Health    int         `toml:"health,required" min:"1" max:"9999" doc:"Its maximum health."`
	Resources []*Resource `toml:"resources" max:"6" doc:"What it spends. It has the default resources too, but for those that these replace."`
	Kits      []*Kit      `toml:"kits" doc:"What it can start with. The campaign's first diver has campaign.kits before these."`
	Pools     []*Pool     `toml:"pools" doc:"Its own things, which join the biome's. If there are cards among them, it is offered none of the biome's cards."`
	Without   []*Pool     `toml:"without" doc:"Things that it is never offered, as they would do nothing for it."`
	Ending    string      `toml:"ending" doc:"What becomes of it, told when it clears the finale."`

	Glyph    string    `toml:"glyph" doc:"One narrow character: its shape on the board. The default is @."`
	Letter   string    `toml:"letter" doc:"Its character in ASCII. The default is @."`
	Colour   Colour    `toml:"colour" doc:"Its colour, as #RRGGBB. The default is white."`
	Sprite   string    `toml:"sprite" doc:"Its picture on the large board: two lines of up to five characters."`
	Art      string    `toml:"art" doc:"Its portrait: up to nine lines of 30 characters."`
	Examples []Example `toml:"examples" doc:"Plays that lodefall check runs, as this diver."`
}

// Roster returns the divers that can be chosen, each once, from the first.
func (c *Campaign) Roster() []*Diver { return joined([]*Diver{c.Diver}, c.Divers) }

// KitsOf returns the kits that a diver can start with. The first is its default.
func (c *Campaign) KitsOf(d *Diver) []*Kit {
	if d == c.Diver {
		return joined(c.Kits, d.Kits)
	}
	return d.Kits
}

// AllKits returns the kits of every diver, each once.
func (c *Campaign) AllKits() (all []*Kit) {
	for _, d := range c.Roster() {
		all = joined(all, c.KitsOf(d))
	}
	return all
}

// DiverOf returns the first diver that has a kit, or else the first of all.
func (c *Campaign) DiverOf(k *Kit) *Diver {
	for _, d := range c.Roster() {
		if slices.Contains(c.KitsOf(d), k) {
			return d
		}
	}
	return c.Diver
}

// joined returns a list with those of more that it lacks.
func joined[T comparable](list, more []T) []T {
	list = slices.Clip(list)
	for _, item := range more {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}
