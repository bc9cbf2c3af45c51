package sim

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/rng"
	"lodefall/game/lists"
	"lodefall/game/view"
)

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
