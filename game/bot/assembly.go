package bot

import (
	"cmp"
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
)

type design = [def.SlotCount]def.Piece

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

// arrange returns the two best designs that some parts make, as their reaches will differ, and the health
// that those save in a battle. The order of the parts does not matter, so that moving one never changes its mind.
func (b *Bot) arrange(parts []def.Piece) (designs []design, saved float64) {
	return b.arrangeBy(b.appraiser.Design, parts)
}

func (b *Bot) arrangeBy(value func(design) float64, parts []def.Piece) (designs []design, saved float64) {
	var slots [def.SlotCount][]def.Piece
	for _, p := range slices.SortedFunc(slices.Values(parts), func(a, b def.Piece) int {
		return cmp.Or(cmp.Compare(b.Rarity, a.Rarity), cmp.Compare(a.Part.ID, b.Part.ID))
	}) {
		slots[p.Part.Slot] = append(slots[p.Part.Slot], p)
	}
	second := b.weights.Run.Second
	for _, share := range [...]float64{1 / (1 + second), second / (1 + second)} {
		best, merit := b.bestDesign(value, &slots)
		if best[def.Muzzle].Part == nil {
			break
		}
		designs, saved = append(designs, best), saved+float64(share*merit)
		for slot, p := range best {
			j := slices.Index(slots[slot], p)
			slots[slot] = slices.Delete(slots[slot], j, j+1)
		}
	}
	return designs, saved
}

// mostTried bounds the parts of one slot that are tried in a design. The rarest come first.
const mostTried = 9

func (b *Bot) bestDesign(value func(design) float64, slots *[def.SlotCount][]def.Piece) (best design, merit float64) {
	tried := func(slot def.Slot) []def.Piece { return slots[slot][:min(len(slots[slot]), mostTried)] }
	for _, muzzle := range tried(def.Muzzle) {
		for _, bearing := range tried(def.Bearing) {
			for _, base := range tried(def.Base) {
				d := design{muzzle, bearing, base}
				if m := value(d) + b.taste(d); best[def.Muzzle].Part == nil || m > merit {
					best, merit = d, m
				}
			}
		}
	}
	return best, merit
}

// taste is how much more the bot likes a design than it deserves.
func (b *Bot) taste(d design) float64 {
	var liking sum
	for _, p := range d {
		switch {
		case b.Explore:
			liking.add(3 * b.weights.Style.Liking * b.lot(p.Part.ID))
		case b.Favour != nil && slices.Contains(b.Favour.Parts, p.Part):
			liking.add(b.weights.Style.Liking)
		default:
			liking.add(b.whim(p.Part.ID))
		}
	}
	return float64(liking)
}
