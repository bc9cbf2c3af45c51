package run

import (
	"cmp"
	"slices"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/effect"
	"lodefall/game/internal/rng"
	"lodefall/game/internal/state"
	"lodefall/game/internal/tower"
	"lodefall/game/lists"
	"lodefall/game/view"
)

// allowance is what a diver would have gathered on the floors above a deep start.
type allowance struct{ cards, upgrades, parts, boons, relics int }

// allowance counts a card and the drops for each fight skipped, an upgrade for each
// other floor, a card and a part for each shop, and a boon for each descent.
func (r *Run) allowance() allowance {
	a, fights := allowance{boons: r.Floor - 1}, 0
	for _, floor := range r.track[:r.Floor-1] {
		switch floor.Type {
		case def.FloorShop:
			a.cards, a.parts, a.upgrades = a.cards+1, a.parts+1, a.upgrades+1
		case def.FloorEvent:
			a.upgrades++
		default:
			fights++
			a.cards, a.parts = a.cards+1, a.parts+floor.Parts+def.SlotCount*oneIf(floor.Tower)
		}
	}
	t := &r.content.Tuning.Relic
	a.relics = oneIf(t.Start.Value > 0) + fights*t.Skipped.Value/100
	return a
}

// rollBuilds rolls the builds of a deep start, each around another theme while there are any.
func (r *Run) rollBuilds() []state.Build {
	stream := r.stream(rng.DeepStart)
	themes := lists.Filter(r.content.Pools.Sorted(), func(p *def.Pool) bool {
		return p.Build && 2*lists.Count(p.Cards, in(r.pool.Cards)) > len(p.Cards)
	})
	rng.Mix(&stream, themes)
	builds := make([]state.Build, r.content.Tuning.Dive.Builds.Value)
	for i := range builds {
		theme := new(def.Pool)
		if i < len(themes) {
			theme, builds[i].Theme = themes[i], themes[i]
		}
		r.fill(&builds[i], theme, r.dice(rng.Stream(stream.Next()), r.Floor-1))
	}
	return builds
}

func in[T comparable](all []T) func(T) bool {
	return func(item T) bool { return slices.Contains(all, item) }
}

// fill gives a build its allowance: from what the biome has of the theme, and then from the rest.
func (r *Run) fill(b *state.Build, theme *def.Pool, d *dice) {
	a := r.allowance()
	for range a.cards {
		left := slices.DeleteFunc(slices.Clone(r.pool.Cards), in(b.Cards))
		b.Cards = append(b.Cards, d.cards(prefer(left, in(theme.Cards)), 1)...)
	}
	for i, card := range b.Cards[:min(a.upgrades, len(b.Cards))] {
		b.Cards[i] = cmp.Or(card.Upgraded, card)
	}
	for range a.relics {
		left := lists.Filter(r.pool.Relics, func(relic *def.Relic) bool {
			return !slices.Contains(b.Relics, relic) && effect.OnlyAltersDiver(relic.Effects)
		})
		left = prefer(left, in(theme.Relics))
		if slices.ContainsFunc(b.Relics, hasDrawback) {
			left = prefer(left, func(relic *def.Relic) bool { return !relic.Drawback })
		}
		b.Relics = append(b.Relics, d.relics(left, 1)...)
	}
	boons := lists.Filter(r.content.Boons.Sorted(), func(boon *def.Boon) bool {
		return boon.Family != def.Greed && r.canUse(boon) && effect.OnlyAltersDiver(boon.Effects)
	})
	for i := 0; i < a.boons && len(boons) > 0; i++ {
		family := prefer(boons, func(boon *def.Boon) bool { return (boon.Family == def.Edge) == (i%2 == 0) })
		b.Boons = append(b.Boons, family[d.Below(len(family))])
	}
	r.fillTowers(b, theme, d, a.parts)
}

// fillTowers makes as many designs as the parts and the grid allow, each the best of a few, as a diver would have chosen.
func (r *Run) fillTowers(b *state.Build, theme *def.Pool, d *dice, parts int) {
	const choices = 4
	merit := func(design tower.Parts) int {
		f := figuresOf(r.content, design)
		return f.damage + f.sets - f.cost
	}
	used := slices.Concat(r.plan.Kit.Designs...)
	for free := lists.Count(r.designs(), isEmpty); parts >= def.SlotCount && len(b.Designs) < free; parts -= def.SlotCount {
		unused := preferParts(r.pool.Parts, func(p *def.Part) bool { return !slices.Contains(used, p) })
		d.pool = &def.Pool{Parts: preferParts(unused, in(theme.Parts))}
		best := d.design()
		for range choices - 1 {
			if design := d.design(); merit(design) > merit(best) {
				best = design
			}
		}
		if !best.Complete() {
			break
		}
		b.Designs, used = append(b.Designs, best), append(used, best[def.Muzzle].Part, best[def.Bearing].Part, best[def.Base].Part)
	}
	d.pool = &def.Pool{Parts: preferParts(r.pool.Parts, in(theme.Parts))}
	b.Parts = d.parts(parts)
}

func isEmpty(design tower.Parts) bool { return design == tower.Parts{} }

func invalidBuild(b state.Build) bool {
	return slices.ContainsFunc(b.Designs, func(d tower.Parts) bool { return !d.Complete() || misplaced(d) }) ||
		slices.ContainsFunc(b.Parts, func(p def.Piece) bool { return p.Part == nil })
}

// takeBuild hands a build over. Its parts have no ceiling, so none can be sold.
func (r *Run) takeBuild(b *state.Build, log *event.Log) {
	for _, design := range b.Designs {
		free := slices.IndexFunc(r.designs(), isEmpty)
		for slot, piece := range design {
			if free < 0 {
				r.stow(state.OwnedPart{Piece: piece})
			} else {
				r.Grid = replacing(r.Grid, free*def.SlotCount+slot, state.OwnedPart{Piece: piece})
			}
		}
	}
	for _, piece := range b.Parts {
		r.stow(state.OwnedPart{Piece: piece, New: true})
	}
	for _, card := range b.Cards {
		r.gainCard(card, nil)
	}
	for _, boon := range b.Boons {
		r.gainBoon(boon, nil)
	}
	for _, relic := range b.Relics {
		r.gainRelic(relic, nil)
	}
	log.Add(event.Event{Kind: event.Gained, Name: "a build: " + buildName(b)})
}

func buildName(b *state.Build) string {
	if b.Theme == nil {
		return "Odds and ends"
	}
	return b.Theme.Name
}

func (r *Run) showBuild(b state.Build) view.Build {
	v := view.Build{
		Name: buildName(&b), Relics: lists.Map(b.Relics, r.showRelic), Cards: lists.Map(b.Cards, r.showCard),
		Parts: lists.Map(b.Parts, r.showPart), Boons: r.showBoons(b.Boons),
		Designs: lists.Map(b.Designs, func(d tower.Parts) view.Design { return r.showDesign(d, &r.passives.stats) }),
	}
	if b.Theme != nil {
		v.Text = b.Theme.Text
	}
	return v
}
