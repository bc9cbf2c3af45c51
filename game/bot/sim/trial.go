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
	"lodefall/game/lists"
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
	trials, err := share(ctx, s, s.Runs, func(p *player, number int) trial { return p.try(d, s.seed(number)) })
	if err != nil {
		return nil, err
	}
	report := d.report(trials)
	if plan.Relics {
		err = d.tryPairs(ctx, report)
	}
	return report, err
}

// trial is one battle with a deal.
type trial struct {
	seed      string
	encounter *def.Encounter
	// build is what the deal leans to, if anything.
	build  *def.Pool
	cards  []*def.Card
	parts  [def.SlotCount]*def.Part
	relics []*def.Relic
	// lost is the health that it cost, salves included. A death costs all of it.
	lost int
	// gold is what it added to the haul.
	gold  int
	died  bool
	fault error
}

// dealer deals trials.
type dealer struct {
	*start
	floor  *def.Floor
	cards  []*def.Card
	parts  [def.SlotCount][]*def.Part
	builds []*def.Pool
	relics []*def.Relic
}

func newDealer(s *start) (*dealer, error) {
	level := s.levels[0]
	floors := s.Content.Track(level)
	s.Start = max(s.Start, 1)
	switch {
	case s.Campaign || s.Equipped:
		return nil, errors.New("a trial has no camp, so it cannot be part of a campaign or be equipped")
	case s.Start > len(floors) || !floors[s.Start-1].Type.HasBoard():
		return nil, fmt.Errorf("%s has no battle on floor %d", level.Name, s.Start)
	}
	d := &dealer{start: s, floor: floors[s.Start-1]}

	// A pool that nothing offers from is a build, for a diver who can have most of its cards.
	var sources []*def.Pool
	for _, level := range s.Content.Levels.Sorted() {
		sources = append(sources, level.Biome.Pools...)
		d.stock(new(game.Offered(level, s.diver)))
	}
	for _, diver := range s.Content.Divers {
		sources = slices.Concat(sources, diver.Pools, diver.Without)
	}
	for _, pool := range s.Content.Pools.Sorted() {
		offered := lists.Count(pool.Cards, func(c *def.Card) bool { return slices.Contains(d.cards, c) })
		if (pool.Build || !slices.Contains(sources, pool)) && 2*offered >= len(pool.Cards) {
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
	for _, r := range pool.Relics {
		if d.Relics && !slices.Contains(d.relics, r) {
			d.relics = append(d.relics, r)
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
		// It has about so many relics, and so many more of its build.
		usualRelics, ownRelics = 3, 2
		// So many times in a hundred, a slot is filled from the build.
		ownPart = 65
	)
	dice, encounters := rng.Stream(rng.SeedOf(seed)), d.floor.Encounters
	t, own, others := trial{seed: seed, encounter: encounters[dice.Below(len(encounters))]}, new(def.Pool), usualCards
	if len(d.builds) > 0 && dice.Chance(leaning) {
		t.build = d.builds[dice.Below(len(d.builds))]
		own, others = t.build, strayCards
	}
	t.cards, t.relics = draw(&dice, d.cards, others, own.Cards, usualCards), draw(&dice, d.relics, usualRelics, own.Relics, ownRelics)
	for slot, parts := range d.parts {
		if fitting := lists.Filter(own.Parts, func(p *def.Part) bool { return int(p.Slot) == slot }); len(fitting) > 0 && dice.Chance(ownPart) {
			parts = fitting
		}
		t.parts[slot] = parts[dice.Below(len(parts))]
	}
	return t
}

// draw takes about so many of a build's own things, and so many of all.
func draw[T def.Card | def.Relic](dice *rng.Stream, all []*T, others int, own []*T, owned int) (drawn []*T) {
	for _, thing := range all {
		wanted, among := others, len(all)
		if slices.Contains(own, thing) {
			wanted, among = owned, len(own)
		}
		if dice.Below(max(among, 2*wanted)) < wanted {
			drawn = append(drawn, thing)
		}
	}
	return drawn
}

// begin starts a trial's battle.
func (d *dealer) begin(t *trial) (*game.Game, error) {
	deal := game.Deal{
		Level: d.levels[0], Floor: d.floor, Encounter: t.encounter, Seed: t.seed, Kit: d.kit,
		Deck: slices.Concat(d.kit.Deck, t.cards), Designs: [][def.SlotCount]def.Piece{tower.PartsOf(t.parts[:])},
	}
	for _, r := range t.relics {
		deal.Held = append(deal.Held, def.Held{Name: r.Name, Passive: &r.Passive, Rank: 1})
	}
	bout, err := game.StartBout(d.Content, deal)
	return bout.Game, err
}

func (p *player) try(d *dealer, seed string) trial {
	t := d.deal(seed)
	p.bot.Reseed(seed)
	t.fault = p.fightOut(d, &t)
	return t
}

func (p *player) fightOut(d *dealer, t *trial) (fault error) {
	defer p.survive(&fault)
	g, err := d.begin(t)
	if err != nil {
		return err
	}
	t.lost = stamina(g.View().Run)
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
		g.Glance(&p.glance)
		t.lost, t.gold = t.lost-stamina(g.View().Run), p.glance.Haul
	}
	return nil
}

// stamina returns the diver's health with the salves drunk.
func stamina(run *view.Run) int { return run.Health + run.Salves*run.SalveHeal }
