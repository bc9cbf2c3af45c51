package def

// Example is a small test that an entry carries: given this board, play this, expect that.
type Example struct {
	Board string `toml:"board,required" doc:"Rows, parted by / or a new line: . floor, @ diver, a-e enemies, 1-4 towers, * a marked tile, and terrain symbols."`
}
