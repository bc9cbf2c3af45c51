package def

// Relic changes a rule, for one run. A diver never holds the same one twice.
type Relic struct {
	Entry
	Passive
	Rarity   Rarity    `toml:"rarity" doc:"How deep it is found, and what a shop asks for it."`
	Glyph    string    `toml:"glyph,required" doc:"One narrow character: its shape in the row of relics."`
	Letter   string    `toml:"letter" doc:"Its character in ASCII. The default is the first of its name."`
	Colour   Colour    `toml:"colour" doc:"Its colour, as #RRGGBB. The default is its rarity's."`
	Drawback bool      `toml:"drawback" doc:"It has a cost as well as a gift. A choice always holds a relic without one, if it can."`
	Opener   bool      `toml:"opener" doc:"It changes how the very first fight is played, with any kit. A run's first choice is among these, whatever their rarity."`
	Effects  Script    `toml:"effects" doc:"What happens on taking it."`
	Examples []Example `toml:"examples" doc:"Plays that lodefall check runs, with the relic held."`
}
