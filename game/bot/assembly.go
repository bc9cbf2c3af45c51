package bot

import (
	"cmp"
	"slices"

	"lodefall/game/bot/internal/worth"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/tower"
	"lodefall/game/view"
)

type design = tower.Parts

func pieceOf(p *view.Part) def.Piece {
	if p == nil {
		return def.Piece{}
	}
	return def.Piece{Part: p.Def, Rarity: p.Rarity}
}

func partsOf(d *view.Design) (parts design) {
	for slot, p := range d.Parts {
		parts[slot] = pieceOf(p)
	}
	return parts
}

// bestTower appraises the complete design that yields most.
func (b *Bot) bestTower(run *view.Run) (best worth.Tower) {
	for i := range run.Designs {
		if d := &run.Designs[i]; d.Complete && !b.NoTowers && b.worth.Tower(partsOf(d)).Yield > best.Yield {
			best = b.worth.Tower(partsOf(d))
		}
	}
	return best
}

// placed is a part and where it lies.
type placed struct {
	def.Piece
	place command.Place
}

// loose returns the parts that are in no design.
func loose(run *view.Run) (parts []placed) {
	for i, p := range run.Inventory {
		if p != nil {
			parts = append(parts, placed{pieceOf(p), command.Place{Area: command.Inventory, Index: i}})
		}
	}
	for i := range run.Repository {
		parts = append(parts, placed{pieceOf(&run.Repository[i]), command.Place{Area: command.Repository, Index: i}})
	}
	return parts
}

// fitted returns the parts on the grid, design by design.
func fitted(run *view.Run) (parts []placed) {
	for i := range run.Designs {
		for slot, p := range run.Designs[i].Parts {
			parts = append(parts, placed{pieceOf(p), command.Place{Area: command.Grid, Index: i, Slot: def.Slot(slot)}})
		}
	}
	return parts
}

// pieces returns every part that the diver has.
func pieces(run *view.Run) (all []def.Piece) {
	for _, p := range slices.Concat(fitted(run), loose(run)) {
		if p.Part != nil {
			all = append(all, p.Piece)
		}
	}
	return all
}

// assemble puts on the best gear, and moves one part toward the best arrangement.
func (b *Bot) assemble(run *view.Run) command.Command {
	for i, find := range run.Finds {
		if find.Def != nil && !find.Worn && b.gear(find) > b.wornIn(run.Worn, find.Def.Slot) {
			return doWith(command.Wear, i)
		}
	}
	designs, _ := b.arrange(pieces(run))
	grid := fitted(run)
	for i, cell := range grid {
		var wanted def.Piece
		if cell.place.Index < len(designs) {
			wanted = designs[cell.place.Index][cell.place.Slot]
		}
		if cell.Piece == wanted {
			continue
		}
		if wanted.Part == nil {
			to := command.Place{Area: command.Repository, Index: len(run.Repository)}
			if free := slices.Index(run.Inventory, nil); free >= 0 {
				to = command.Place{Area: command.Inventory, Index: free}
			}
			return command.Command{Do: command.Move, From: cell.place, To: to}
		}
		sources := slices.Concat(loose(run), grid[i+1:])
		from := sources[slices.IndexFunc(sources, func(p placed) bool { return p.Piece == wanted })]
		return command.Command{Do: command.Move, From: from.place, To: cell.place}
	}
	return do(command.Ready)
}

// shares is how much of a battle's Coin goes into the best design, the next best, and so on.
var shares = [...]float64{0.65, 0.25, 0.07, 0.03}

// arrange returns the best designs that some parts make, and the points that
// those gain in a battle. The order of the parts does not matter, so that moving one never changes its mind.
func (b *Bot) arrange(parts []def.Piece) (designs []design, points float64) {
	var slots [def.SlotCount][]def.Piece
	for _, p := range slices.SortedFunc(slices.Values(parts), func(a, b def.Piece) int {
		return cmp.Or(cmp.Compare(b.Rarity, a.Rarity), cmp.Compare(a.Part.ID, b.Part.ID))
	}) {
		slots[p.Part.Slot] = append(slots[p.Part.Slot], p)
	}
	for i, share := range shares {
		best, merit := b.bestDesign(&slots, share)
		// Two designs are always worth having, as their reaches differ.
		if !best.Complete() || i >= 2 && merit <= 0 {
			break
		}
		designs, points = append(designs, best), points+merit
		for slot, p := range best {
			j := slices.Index(slots[slot], p)
			slots[slot] = slices.Delete(slots[slot], j, j+1)
		}
	}
	return designs, points
}

// mostTried bounds the parts of one slot that are tried in a design. The rarest come first.
const mostTried = 9

func (b *Bot) bestDesign(slots *[def.SlotCount][]def.Piece, share float64) (best design, merit float64) {
	const plays = 2.5
	tried := func(slot def.Slot) []def.Piece { return slots[slot][:min(len(slots[slot]), mostTried)] }
	for _, muzzle := range tried(def.Muzzle) {
		for _, bearing := range tried(def.Bearing) {
			for _, base := range tried(def.Base) {
				d := design{muzzle, bearing, base}
				t := b.worth.Tower(d)
				// A signature card needs its towers on the board, and takes the place of a better card.
				m := share*t.Yield*b.taste(d) + plays*(min(2*share, 1)*t.Signature-usualCard)
				if !best.Complete() || m > merit {
					best, merit = d, m
				}
			}
		}
	}
	return best, merit
}

// taste is how much more the bot likes a design than it deserves.
func (b *Bot) taste(d design) float64 {
	liking := 1.0
	for _, p := range d {
		switch {
		case b.Explore:
			liking *= 1 + 0.6*b.lot(p.Part.ID)
		case b.Favour != nil && slices.Contains(b.Favour.Parts, p.Part):
			liking *= 1.3
		default:
			liking *= 1 + 0.05*b.whim(p.Part.ID)
		}
	}
	return liking
}

// gear returns what a piece of gear gains in a battle.
func (b *Bot) gear(f view.Find) float64 { return b.worth.Passive(&f.Def.Passive, max(f.Level, 1)) }

// wornIn returns what the gear in a slot gains.
func (b *Bot) wornIn(finds []view.Find, slot def.GearSlot) float64 {
	for _, f := range finds {
		if f.Worn && f.Def.Slot == slot {
			return b.gear(f)
		}
	}
	return 0
}
