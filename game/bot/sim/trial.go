package sim

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"lodefall/game"
	"lodefall/game/def"
	"lodefall/game/internal/rng"
	"lodefall/game/internal/tower"
	"lodefall/game/view"
)

// RunTrials measures each card and part by itself. Each of the plan's runs is one
// battle of its Start floor, fought with cards and a design that are dealt by lot.
// A whole run tells little about one card, and takes seven times as long.
func RunTrials(ctx context.Context, plan Plan) (*Trials, error) {
	s, err := newStart(&plan)
	if err != nil {
		return nil, err
	}
	d, err := newDealer(s)
	if err != nil {
		return nil, err
	}
	trials, err := share(ctx, s, func(p *player, seed string) trial { return p.try(d, seed) })
	if err != nil {
		return nil, err
	}
	return d.report(trials), nil
}

// trial is one battle with a deal.
type trial struct {
	seed      string
	encounter *def.Encounter
	// build is what the deal leans to, if anything.
	build *def.Pool
	cards []*def.Card
	parts [def.SlotCount]*def.Part
	// lost is the health that it cost, salves included. A death costs all of it.
	lost  int
	died  bool
	fault error
}

// dealer deals trials.
type dealer struct {
	*start
	floor  int
	cards  []*def.Card
	parts  [def.SlotCount][]*def.Part
	builds []*def.Pool
}

func newDealer(s *start) (*dealer, error) {
	level := s.levels[0]
	floors := level.Biome.Floors
	d := &dealer{start: s, floor: max(s.Start, 1)}
	switch {
	case s.Campaign || s.Equipped:
		return nil, errors.New("a trial has no camp, so it cannot be part of a campaign or be equipped")
	case d.floor > len(floors) || !floors[d.floor-1].Type.HasBoard():
		return nil, fmt.Errorf("%s has no battle on floor %d", level.Name, d.floor)
	}

	biomes := s.Content.Biomes.Sorted()
	for _, pool := range s.Content.Pools.Sorted() {
		if slices.ContainsFunc(biomes, func(b *def.Biome) bool { return slices.Contains(b.Pools, pool) }) {
			d.stock(pool)
		} else {
			d.builds = append(d.builds, pool)
		}
	}
	// The kit sees to it that no slot is left without a part.
	d.stock(&def.Pool{Parts: s.kit.Designs[0]})
	return d, nil
}

func (d *dealer) stock(pool *def.Pool) {
	for _, c := range pool.Cards {
		if !slices.Contains(d.cards, c) {
			d.cards = append(d.cards, c)
		}
	}
	for _, p := range pool.Parts {
		if !slices.Contains(d.parts[p.Slot], p) {
			d.parts[p.Slot] = append(d.parts[p.Slot], p)
		}
	}
}

// deal gives each card its own chance, so that the size of the deck varies and a card is measured against none.
func (d *dealer) deal(seed string) trial {
	const (
		// Half the deals lean to a build.
		leaning = 50
		// A deal has about so many cards. One that leans has a stray one besides.
		usualCards, strayCards = 5, 1
		// So many times in a hundred, a slot is filled from the build.
		ownPart = 65
	)
	dice, encounters := rng.Stream(rng.SeedOf(seed)), d.levels[0].Biome.Floors[d.floor-1].Encounters
	t, own, others := trial{seed: seed, encounter: encounters[dice.Below(len(encounters))]}, new(def.Pool), usualCards
	if len(d.builds) > 0 && dice.Chance(leaning) {
		t.build = d.builds[dice.Below(len(d.builds))]
		own, others = t.build, strayCards
	}
	for _, c := range d.cards {
		wanted, among := others, len(d.cards)
		if slices.Contains(own.Cards, c) {
			wanted, among = usualCards, len(own.Cards)
		}
		if dice.Below(max(among, 2*wanted)) < wanted {
			t.cards = append(t.cards, c)
		}
	}
	for slot, parts := range d.parts {
		if fitting := slices.DeleteFunc(slices.Clone(own.Parts), func(p *def.Part) bool { return int(p.Slot) != slot }); len(fitting) > 0 && dice.Chance(ownPart) {
			parts = fitting
		}
		t.parts[slot] = parts[dice.Below(len(parts))]
	}
	return t
}

func (p *player) try(d *dealer, seed string) trial {
	t := d.deal(seed)
	p.bot.Reseed(seed)
	t.fault = p.fightOut(d, &t)
	return t
}

func (p *player) fightOut(d *dealer, t *trial) (fault error) {
	defer p.survive(&fault)
	bout, err := game.StartBout(d.Content, game.Deal{
		Level: d.levels[0], Floor: d.levels[0].Biome.Floors[d.floor-1], Encounter: t.encounter, Seed: t.seed,
		Deck: slices.Concat(d.kit.Deck, t.cards), Designs: [][def.SlotCount]def.Piece{tower.PartsOf(t.parts[:])},
	})
	g := bout.Game
	if err != nil {
		return err
	}
	t.lost = p.stamina(g)
	for commands := 0; g.Screen() == view.ScreenBattle; commands++ {
		// A deal can be too weak to finish a fight. That is a loss, and no fault of the content.
		if g.Glance(&p.glance); commands > mostCommands || p.glance.Turn > mostTurns {
			t.died = true
			return nil
		}
		if err := advance(g, p.bot.Choose(g)); err != nil {
			return err
		}
	}
	if what, _ := g.Fault(); what != "" {
		return errors.New(what)
	}
	if t.died = g.View().Result.Ending == def.Died; !t.died {
		t.lost -= p.stamina(g)
	}
	return nil
}

// stamina returns the diver's health with the salves drunk.
func (p *player) stamina(g *game.Game) int {
	run := g.View().Run
	return run.Health + run.Salves*p.Content.Tuning.Loot.SalveHeal.Value
}
