package sim

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"lodefall/game"
	"lodefall/game/bot"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/rng"
	"lodefall/game/lists"
	"lodefall/game/view"
)

// Right is when a relic is the right one to take.
//
// enum
type Right uint8

// When a relic can be right.
const (
	Sometimes Right = iota
	Always          // in any deal, it is shown to beat nine in ten of the others at their best
	Never           // at its best it is shown to do harm, or to lose to three in four of the others in any deal
)

// RelicsRight names the relics that are always right, or never.
func (t *Trials) RelicsRight(right Right) (names []string) {
	for _, s := range t.Relics {
		if s.Right == right {
			names = append(names, s.Name)
		}
	}
	return names
}

// judgeRelics adds to what each relic saved in the trials what the bots expect of it between battles.
func (d *dealer) judgeRelics(anywhere, inBuild costs) (all []Saving) {
	appraiser := cmp.Or(d.Weights, bot.Shipped()).KitAppraiser(d.Content, d.kit)
	for _, r := range d.relics {
		s := Saving{r.ID, r.Name, r.Rarity, anywhere.saved(factor{&r.Entry, false}, nil), inBuild.saved(factor{&r.Entry, true}, nil), Sometimes}
		if s.Anywhere == nil {
			continue
		}
		outside := appraiser.Outside(r)
		for _, e := range []*Estimate{s.Anywhere, s.InBuild} {
			if e != nil {
				*e = Estimate{e.Value + outside, e.Low + outside, e.High + outside}
			}
		}
		all = append(all, s)
	}
	for i, s := range all {
		best := max(s.Anywhere.High, cmp.Or(s.InBuild, s.Anywhere).High)
		beaten := lists.Count(all, func(o Saving) bool {
			return max(o.Anywhere.Value, cmp.Or(o.InBuild, o.Anywhere).Value) < s.Anywhere.Low
		})
		switch others := max(len(all)-1, 1); {
		case 10*beaten >= 9*others:
			all[i].Right = Always
		case best < 0 || 4*lists.Count(all, func(o Saving) bool { return o.Anywhere.Value > best }) >= 3*others:
			all[i].Right = Never
		}
	}
	return all
}

// Pair is a relic, or two, that break the game.
type Pair struct {
	Relics []def.ID `json:"relics"`
	What   string   `json:"what"`
}

func (p Pair) String() string {
	return strings.Join(lists.Map(p.Relics, func(id def.ID) string { return string(id) }), " + ") + ": " + p.What
}

// tryPairs tries each relic alone, and then pairs of those that passed: all, or as many as the plan has runs.
func (d *dealer) tryPairs(ctx context.Context, report *Trials) error {
	try := func(sets [][]*def.Relic) (sound []*def.Relic, err error) {
		pairs, err := share(ctx, d.start, len(sets), func(p *player, i int) Pair { return p.tryPair(d, sets[i]) })
		for i, pair := range pairs {
			if pair.What != "" {
				report.Pairs = append(report.Pairs, pair)
			} else {
				sound = append(sound, sets[i][0])
			}
		}
		return sound, err
	}
	sound, err := try(slices.Collect(slices.Chunk(d.relics, 1)))
	if err != nil {
		return err
	}
	var pairs [][]*def.Relic
	for i, first := range sound {
		for _, second := range sound[:i] {
			pairs = append(pairs, []*def.Relic{second, first})
		}
	}
	dice := rng.Stream(rng.SeedOf(d.Seed))
	rng.Mix(&dice, pairs)
	report.Untried = max(len(pairs)-d.Runs, 0)
	_, err = try(pairs[report.Untried:])
	return err
}

// A turn of so many commands is endless, and a boss that falls within so many turns is no fight.
const endlessTurn, rout = 60, 4

// tryPair plays three short battles with some relics and a deal: the best bot against the last floor,
// a diver who only ends the turn, and one who plays cards for as long as there is one to play.
func (p *player) tryPair(d *dealer, relics []*def.Relic) (pair Pair) {
	pair.Relics = lists.Map(relics, func(r *def.Relic) def.ID { return r.ID })
	t := d.deal(reseed(fmt.Sprint(d.Seed, pair.Relics), 1))
	t.relics = relics
	floors := d.Content.Track(d.levels[0])
	boss, bosses := t, floors[len(floors)-1].Encounters
	boss.encounter = bosses[len(t.cards)%len(bosses)]
	p.bot.Reseed(t.seed)
	for _, test := range []struct {
		trial  *trial
		turns  int
		choose func(*game.Game) command.Command
		win    string
	}{
		{&boss, rout, p.bot.Choose, fmt.Sprintf("wins against %s within %d turns", boss.encounter.Name, rout)},
		{&t, 3 * rout, first(command.Choose, command.EndTurn), "wins by itself, against " + t.encounter.Name},
		{&t, rout, first(command.Choose, command.Play, command.Build, command.Dash, command.EndTurn), ""},
	} {
		play := func(t trial) string {
			won, fault := p.playTurns(d, &t, test.turns, test.choose)
			if fault != nil {
				return fault.Error()
			} else if won && t.encounter.Victory != def.VictorySurvive {
				return test.win
			}
			return ""
		}
		// What the deal does without the relics is no fault of theirs.
		bare := *test.trial
		bare.relics = nil
		if what := play(*test.trial); what != "" && play(bare) == "" {
			pair.What = what
			break
		}
	}
	return pair
}

// first returns a player who makes a move of the first of some kinds that has one.
func first(kinds ...command.Do) func(*game.Game) command.Command {
	return func(g *game.Game) command.Command {
		legal := g.Legal()
		for _, kind := range kinds {
			if i := slices.IndexFunc(legal, func(c command.Command) bool { return c.Do == kind }); i >= 0 {
				return legal[i]
			}
		}
		return legal[0]
	}
}

// playTurns plays the first turns of a trial.
func (p *player) playTurns(d *dealer, t *trial, turns int, choose func(*game.Game) command.Command) (won bool, fault error) {
	defer p.survive(&fault)
	g, err := d.begin(t)
	if err != nil {
		return false, err
	}
	for turn, commands := 1, 0; g.Screen() == view.ScreenBattle && turn <= turns; commands++ {
		if commands >= min(endlessTurn, d.Content.Tuning.Battle.Actions.Value) {
			return false, errors.New("never ends a turn")
		}
		if err := advance(g, choose(g)); err != nil {
			return false, err
		}
		if g.Glance(&p.glance); p.glance.Turn != turn {
			turn, commands = p.glance.Turn, 0
		}
	}
	if what, _ := g.Fault(); what != "" {
		return false, errors.New(what)
	}
	return g.Screen() != view.ScreenBattle && p.glance.Won, nil
}
