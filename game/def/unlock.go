package def

// Unlock is a possibility that camp sells. What it names is closed to a playthrough that has not bought it.
type Unlock struct {
	Entry
	Price     int          `toml:"price,required" min:"1" max:"99999" doc:"The Gold that it costs."`
	Diver     *Diver       `toml:"diver" doc:"A diver that it opens."`
	Kits      []*Kit       `toml:"kits" doc:"Kits that it opens."`
	Pools     []*Pool      `toml:"pools" doc:"Pools that it opens, among those of the biomes and the divers. The first offers of the next run come from them, and the player can switch them off."`
	After     *Unlock      `toml:"after" doc:"An unlock that must be bought first."`
	Needs     *Achievement `toml:"needs" doc:"An achievement that must be earned first."`
	Inherited bool         `toml:"inherited" doc:"A slot that was saved before the game had unlocks owns it."`
}
