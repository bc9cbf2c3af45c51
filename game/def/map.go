package def

// Terrain is what a tile can be, besides bare floor.
type Terrain struct {
	Entry
	Symbol string `toml:"symbol" doc:"Its character in a map's rows. Terrain that is only laid by effects needs none."`
	Solid  bool   `toml:"solid" doc:"Nothing stands on it."`
	Opaque bool   `toml:"opaque" doc:"It stops shots and fliers."`
	Slow   bool   `toml:"slow" doc:"Entering it costs an enemy more of its speed."`
	Hazard int    `toml:"hazard" min:"0" max:"99" doc:"Damage to a unit that is pushed into it or steps on it. Enemies go round it if that is nearly as short."`
	Enter  Script `toml:"enter" doc:"Run when a unit comes to it; that unit is the target."`
	Trap   bool   `toml:"trap" doc:"When laid: only enemies set it off, they do not avoid it, and it works once."`
	Lasts  int    `toml:"lasts" min:"0" max:"9" doc:"When laid: it goes as the player ends so many turns, after the towers fire; 0 is never."`
	Ends   Script `toml:"ends" doc:"Run when its time is up. The target is its tile, and whoever stands there; within counts from the tile, and includes it."`
	Glyph  string `toml:"glyph,required" doc:"One narrow character that draws it."`
	Letter string `toml:"letter" doc:"Its character in ASCII. The default is its symbol."`
	Colour Colour `toml:"colour" doc:"Its colour, as #RRGGBB. The default is the biome's."`
}

// Map is a board.
type Map struct {
	Entry
	Rows   string `toml:"rows,required" doc:"Up to 9 rows of 13: . floor, @ start, 1-4 gates, P portal, R reserve lift, L timed lift, z sleeper, G guardian, V vault, C chest, r rival, $ lode, and terrain symbols."`
	Ground string `toml:"ground,required" doc:"A word or two for a path's hint, such as open ground."`

	Lode   bool        `toml:"lode" doc:"Each fight places a lode near the start, unless the rows have one."`
	Pieces []*MapPiece `toml:"pieces" doc:"With these, each fight has a board of its own: the rows are mirrored, the gates drawn in, and a few pieces scattered."`
	Layout Layout      `toml:"-"`
}

// HasLode reports whether a fight on the map has a lode.
func (m *Map) HasLode() bool { return m.Lode || len(m.Layout.Lode) > 0 }

// MapPiece is a patch of terrain that maps are made with.
type MapPiece struct {
	Entry
	Rows   string `toml:"rows,required" doc:"Rows of . and terrain symbols, parted by / or a new line. It may be laid any way round."`
	Layout Layout `toml:"-"`
}
