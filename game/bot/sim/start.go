package sim

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"lodefall/game"
	"lodefall/game/bot"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

// start is the camp that every playthrough of a plan sets out from.
type start struct {
	*Plan
	// levels are those that will be played, the last being the plan's.
	levels levels
	diver  *def.Diver
	kit    *def.Kit
	camp   snapshot.Playthrough
	// arrivals are for a plan of one floor.
	arrivals []arrival
}

type levels []*def.Level

func (l levels) Order() []*def.Level { return l }

// newStart checks a plan, and finds its levels and its kit.
func newStart(plan *Plan) (*start, error) {
	plan.Seed = cmp.Or(plan.Seed, DefaultSeed)
	s := &start{Plan: plan}
	return s, errors.Join(plan.check(), s.findLevels(), s.findKit())
}

// prepare makes the camp as well.
func prepare(plan *Plan) (*start, error) {
	s, err := newStart(plan)
	if err != nil {
		return nil, err
	}
	if err := s.findFloor(); err != nil {
		return nil, err
	}
	g, err := game.StartPlaythrough(s.setup(), game.Slot{Name: "Simulation"})
	if err != nil {
		return nil, err
	}
	if plan.Start > 1 {
		if _, _, err := g.Console(fmt.Sprint("checkpoint ", plan.Start)); err != nil {
			return nil, err
		}
	}
	if plan.Equipped {
		if err := s.equip(g); err != nil {
			return nil, err
		}
	}
	s.camp = g.Snapshot()
	if g, err = s.open(plan.Seed); err != nil {
		return nil, err
	}
	return s, g.Check(s.dive()).Err()
}

func (s *start) findLevels() error {
	all := s.Content.Campaign.Order()
	last := slices.IndexFunc(all, func(l *def.Level) bool { return l.ID == s.Level })
	switch {
	case s.Level != "" && last < 0:
		return fmt.Errorf("the campaign has no level %.40q; it has %v", s.Level, ids(all))
	case s.Campaign && s.Start > 1:
		return errors.New("a campaign starts on the first floor")
	case s.Campaign && last < 0:
		pressed := slices.IndexFunc(all[1:], func(l *def.Level) bool { return l.Pressure != nil })
		s.levels = all[:cmp.Or(pressed+1, len(all))]
	case s.Campaign:
		s.levels = all[:last+1]
	default:
		s.levels = all[max(last, 0):][:1]
	}
	return nil
}

func (s *start) findKit() error {
	campaign, whose := &s.Content.Campaign, "the campaign"
	kits := campaign.AllKits()
	if s.Diver != "" {
		diver := s.Content.Divers[s.Diver]
		if !slices.Contains(campaign.Roster(), diver) {
			return fmt.Errorf("the campaign has no diver %.40q; it has %v", s.Diver, ids(campaign.Roster()))
		}
		kits, whose = campaign.KitsOf(diver), string(s.Diver)
	}
	i := slices.IndexFunc(kits, func(k *def.Kit) bool { return k.ID == s.Kit || s.Kit == "" })
	if i < 0 {
		return fmt.Errorf("%s has no kit %.40q; it has %v", whose, s.Kit, ids(kits))
	}
	s.kit, s.diver = kits[i], cmp.Or(s.Content.Divers[s.Diver], campaign.DiverOf(kits[i]))
	return nil
}

func ids[T interface{ Head() *def.Entry }](entries []T) (all []def.ID) {
	for _, entry := range entries {
		all = append(all, entry.Head().ID)
	}
	return all
}

func (s *start) setup() game.Setup {
	// A campaign buys its unlocks, unless it needs one to begin.
	open := !s.Campaign || s.kit != s.Content.Campaign.Kits[0]
	return game.Setup{Content: s.Content, Levels: s.levels, Headless: true, Seasoned: true, Unlocked: open}
}

func (s *start) dive() command.Command {
	return command.Command{Do: command.Dive, Diver: s.diver.ID, Kit: s.kit.ID, Floor: max(s.Start, 1)}
}

// open returns a playthrough at camp, whose player has earned the kit.
func (s *start) open(seed string) (*game.Game, error) {
	g, err := game.Restore(s.setup(), s.camp)
	if err != nil {
		return nil, err
	}
	if s.kit.Needs != nil {
		if _, _, err := g.Console("unlock " + string(s.kit.Needs.ID)); err != nil {
			return nil, err
		}
	}
	return g, g.SetSeed(seed)
}

// equip hands over every piece of gear and a fortune, and lets the best bot make the most of them.
func (s *start) equip(g *game.Game) error {
	lines := []string{"gold 999999"}
	for _, gear := range g.Content().Gear.Sorted() {
		lines = append(lines, "gear "+string(gear.ID))
	}
	for _, line := range lines {
		if _, _, err := g.Console(line); err != nil {
			return err
		}
	}
	for b := s.newBot(bot.Best, bot.Handicap{}); g.Screen() == view.ScreenCamp; {
		cmd := b.Choose(g)
		if cmd.Do == command.Dive {
			break
		}
		if err := g.Advance(cmd); err != nil {
			return err
		}
	}
	return nil
}
