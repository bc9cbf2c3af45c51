package run

import (
	"cmp"
	"slices"

	"lodefall/game/def"
	"lodefall/game/internal/effect"
	"lodefall/game/internal/phrase"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// detail is how much a hint gives away.
type detail uint8

const (
	brief   detail = iota
	counted        // with the commonest threat and the number of enemies, or all the wares
	named          // with the variant's name
)

// hintPaths describes the paths into the floor, as briefly as tells them apart.
func (r *Run) hintPaths() []view.Path {
	variants := r.junction()
	paths := make([]view.Path, len(variants))
	for d := brief; d <= named; d++ {
		alike := false
		for i, v := range variants {
			hint := r.hint(i, v, d)
			alike = alike || slices.ContainsFunc(paths[:i], func(p view.Path) bool { return slices.Equal(p.Hint, hint) })
			paths[i] = view.Path{Floor: r.Floor, Type: r.currentFloor().Type, Hint: hint, Mark: v.mark}
			if r.knowsRelics() {
				paths[i].Next = r.marksAfter(i)
			}
			if v.Encounter != nil {
				paths[i].Lean = new(r.leanOf(v.Encounter))
			}
		}
		if !alike {
			break
		}
	}
	return paths
}

func (r *Run) hint(path int, v variant, d detail) []string {
	var words []string
	switch {
	case v.Encounter != nil:
		words = append(battleHint(v, d), leanWords[r.leanOf(v.Encounter)])
	case v.Event != nil:
		words = effect.EventHint(v.Event)
	default:
		words = shopHint(r.rollStock(v, path), d)
	}
	if d == named {
		words = slices.Insert(words, 1, v.Entry().Name)
	}
	return words
}

var leanWords = [...]string{
	def.LeanGold: "Gold", def.LeanParts: "parts", def.LeanCards: "cards", def.LeanGear: "gear", def.LeanSalves: "salves",
}

// leanOf returns what an encounter has more of on this floor: Gold, where its own lean would give nothing.
func (r *Run) leanOf(e *def.Encounter) def.Lean {
	switch {
	case e.Lean == def.LeanGear && len(r.pool.Gear) == 0,
		e.Lean == def.LeanParts && (len(r.pool.Parts) == 0 || r.onLastFloor()),
		e.Lean == def.LeanCards && (len(r.rewardDeck(e)) == 0 || r.onLastFloor()):
		return def.LeanGold
	default:
		return e.Lean
	}
}

func battleHint(v variant, d detail) []string {
	e := v.Encounter
	words, foes := threatsOf(e)
	if d == brief {
		words = words[:1]
	} else {
		words = append(words, phrase.Count(foes, "foe"))
	}
	if e.Victory == def.VictorySurvive {
		words = append(words, "survive "+phrase.Count(e.Rounds, "round"))
	}
	if eater := oreEater(e); v.mark == def.MarkPrize && eater != nil && !slices.Contains(words, eater.Threat) {
		words = append(words, eater.Threat)
	}
	words = append(words, e.Map.Ground)
	for _, condition := range e.Conditions {
		words = append(words, condition.Name)
	}
	switch v.feature {
	case withVault:
		words = append(words, "a vault")
	case withRival:
		words = append(words, "a rival")
	default:
	}
	return words
}

// oreEater returns an enemy that would race the diver for a prize, or nil.
func oreEater(e *def.Encounter) *def.Enemy {
	for _, wave := range e.Waves {
		if i := slices.IndexFunc(wave.Enemies, func(kind *def.Enemy) bool { return kind.Hunts == def.HuntLode }); i >= 0 {
			return wave.Enemies[i]
		}
	}
	return nil
}

// threatsOf returns the threat of the boss, or else of the enemy that leads the
// first wave; then the commonest threat, if that is another.
func threatsOf(e *def.Encounter) (threats []string, foes int) {
	if len(e.Waves) == 0 {
		return []string{"quiet"}, 0
	}
	lead := cmp.Or(e.Boss(), e.Waves[0].Enemies[0]).Threat
	seen, commonest := map[string]int{}, lead
	for _, wave := range e.Waves {
		for _, enemy := range wave.Enemies {
			foes++
			if seen[enemy.Threat]++; seen[enemy.Threat] > seen[commonest] {
				commonest = enemy.Threat
			}
		}
	}
	return slices.Compact([]string{lead, commonest}), foes
}

// shopHint names the best rarity in a stock, and its wares from the most plentiful.
func shopHint(stock []state.Ware, d detail) []string {
	var kinds []string
	number, best := map[string]int{}, def.White
	for _, w := range stock {
		if w.Relic != nil { // the mark tells of those
			continue
		}
		kind, _ := describeWare(w)
		if number[kind]++; number[kind] == 1 {
			kinds = append(kinds, kind)
		}
		best = max(best, wareRarity(w))
	}
	slices.SortStableFunc(kinds, func(a, b string) int { return cmp.Compare(number[b], number[a]) })
	words := []string{"up to " + best.Title()}
	for i, kind := range kinds {
		if i < 2 || d >= counted {
			words = append(words, phrase.Count(number[kind], kind))
		}
	}
	return words
}
