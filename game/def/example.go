package def

// Example is a small test that an entry carries: given this board, do this, expect that.
type Example struct {
	Board   string   `toml:"board,required" doc:"Rows, parted by / or a new line: . floor, @ diver, a-d enemies, 1-3 towers, * a marked tile, $ a lode of two ore (lit on the side nearest the diver), and terrain symbols."`
	Enemies []*Enemy `toml:"enemies" max:"4" doc:"What a, b, c and d are. The default is the bench's dummy; in an enemy's example, a is that enemy, and an ally is summoned at *."`
	Parts   []*Part  `toml:"parts" max:"3" doc:"Parts that take their slots in the bench's design, as the example's own part or Muzzle does."`
	Cards   []*Card  `toml:"cards" max:"4" doc:"Further cards in the hand."`
	Relics  []*Relic `toml:"relics" max:"4" doc:"Relics that the diver holds."`
	As      *Diver   `toml:"as" doc:"The diver whose passive and resources are used."`
	Plus    bool     `toml:"plus" doc:"Use the upgraded form of the example's own card."`
	Given   Script   `toml:"given" doc:"Effects that the diver runs first. Their target is a, or else 1, or else *."`
	Do      []string `toml:"do" max:"20" doc:"What the player does: play [CARD] [PLACE], end, step DIR, dash DIR, build PLACE, upgrade PLACE, scrap PLACE, salve, choose N. The default is play for a card, and otherwise end."`

	Diver *Fate `toml:"diver" doc:"What becomes of the diver."`
	A     *Fate `toml:"a" doc:"What becomes of enemy a."`
	B     *Fate `toml:"b" doc:"What becomes of enemy b."`
	C     *Fate `toml:"c" doc:"What becomes of enemy c."`
	D     *Fate `toml:"d" doc:"What becomes of enemy d."`
	T1    *Fate `toml:"t1" doc:"What becomes of tower 1."`
	T2    *Fate `toml:"t2" doc:"What becomes of tower 2."`
	T3    *Fate `toml:"t3" doc:"What becomes of tower 3."`
	Ally  *Fate `toml:"ally" doc:"What becomes of the first ally that is summoned, which is x as a place."`

	Coin      *int       `toml:"coin" min:"0" doc:"Coin afterwards."`
	Energy    *int       `toml:"energy" min:"0" doc:"Energy afterwards."`
	Steps     *int       `toml:"steps" min:"0" doc:"Steps left afterwards."`
	Resources map[ID]int `toml:"resources" min:"0" max:"9999" doc:"Any resources afterwards, by id. The diver has these, the defaults, and all that pay for nothing."`
	Hand      *int       `toml:"hand" min:"0" doc:"Cards in the hand afterwards."`
	Ore       *int       `toml:"ore" min:"0" doc:"Ore left in the lode afterwards."`
	Discards  *int       `toml:"discards" min:"0" doc:"Cards in the discards afterwards."`
	Exhausted *int       `toml:"exhausted" min:"0" doc:"Cards that are gone for the floor afterwards."`
	DrawPile  *int       `toml:"draw_pile" min:"0" doc:"Cards in the draw pile afterwards."`
	Gold      *int       `toml:"gold" min:"0" doc:"Gold afterwards. The diver starts with none."`
	Growth    *int       `toml:"growth" min:"0" doc:"The growth of the example's own entry afterwards."`
	Towers    *int       `toml:"towers" min:"0" doc:"Towers standing afterwards."`
	Allies    *int       `toml:"allies" min:"0" doc:"Allies standing afterwards."`
	Foes      *int       `toml:"foes" min:"0" doc:"Enemies standing afterwards."`
	Terrain   *Terrain   `toml:"terrain" doc:"What lies on the marked tile afterwards, or else on the tile where a began."`
}

// Fate is what an example expects of one unit.
type Fate struct {
	Lost   *int    `toml:"lost" doc:"Health lost by what the player did; below zero, gained."`
	Health *int    `toml:"health" min:"0" doc:"Its health."`
	Armour *int    `toml:"armour" min:"0" doc:"Its armour."`
	At     string  `toml:"at" doc:"Its tile: a character of the board, such as *, or x,y counted from 0."`
	Has    *Status `toml:"has" doc:"A status that it carries."`
	Stacks *int    `toml:"stacks" min:"0" doc:"How many stacks of that status."`
	Level  *int    `toml:"level" min:"1" doc:"A tower's level."`
	Pinned *bool   `toml:"pinned" doc:"Whether it is pinned."`
	Gone   *bool   `toml:"gone" doc:"Whether it has left the board."`
}

// Bench is the plain stock that examples are played with. None of it is met in
// play, so no change to the game's balance breaks an example by way of it.
type Bench struct {
	Dummy   Enemy `toml:"dummy,required" doc:"The enemy."`
	Muzzle  Part  `toml:"muzzle,required" doc:"The design's Muzzle."`
	Bearing Part  `toml:"bearing,required" doc:"The design's Bearing."`
	Base    Part  `toml:"base,required" doc:"The design's Base."`
	Blank   Card  `toml:"blank,required" doc:"The card that the deck is made of."`
	Deck    int   `toml:"deck,required" min:"1" max:"99" doc:"Cards in the deck."`
	Health  int   `toml:"health,required" min:"1" max:"999" doc:"The diver's health."`
	Missing int   `toml:"missing" min:"0" max:"999" doc:"The health that the diver lacks."`
	Rules   Rules `toml:"rules" doc:"Battle rules in place of the tuning's."`
}
