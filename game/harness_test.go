package game_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"lodefall/content"
	"lodefall/content/contenttest"
	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
)

// The long test: go test ./game -run RandomPlay -runs 2000 -timeout 0
var (
	runs     = flag.Int("runs", 0, "how many runs random play makes; the default is a sample of the floors")
	firstRun = flag.Int("first", 0, "the number of its first run, which is that run's seed")
	examined = flag.Int("examine", 0, "examine every step of one run in so many; the default suits the number of runs")
)

const (
	// mostCommands is where a run counts as endless.
	mostCommands = 20_000
	// mostOpenings is how many floors the default test starts on. Past it, it takes every seventh.
	mostOpenings = 60
)

// opening is one floor of one level.
type opening struct {
	level *def.Level
	floor int
}

func openings(c *def.Content) (all []opening) {
	for _, level := range c.Campaign.Order() {
		for i := range level.Biome.Floors {
			all = append(all, opening{level, i + 1})
		}
	}
	return all
}

func shipped(t testing.TB) *def.Content {
	c, err := content.Shipped()
	must(t, err)
	return c
}

// unusual has what the shipped content may lack: large enemies, hunters of towers, and a diver's own resources.
const unusual = `
resource.heat = { pays = ["cards"], refill = "keep", start = 3, income = -1, most = 7 }
resource.scrap = { pays = ["towers", "dash"], refill = "waves", income = 2, most = 12 }
resource.air = { refill = "keep", start = 9, income = -1 }
diver.diver.resources = ["heat", "scrap", "air"]
enemy.block = { size = 2, hunts = "towers" }
enemy.mortar = { size = 2, flies = true }
enemy.prism.hunts = "towers"
enemy.raider.size = 2
enemy.monolith.size = 3
card.hook = { target = "unit", effects = [{ do = "pull", amount = 3 }] }
card.trade = { target = "unit", effects = [{ do = "swap" }] }
card.pounce = { target = "enemy", effects = [{ do = "leap" }, { do = "push", amount = 3, to = "enemies", within = 2 }] }
`

// TestRandomPlay starts on every floor of every level and plays at random. In
// every run Legal must be right, the game must not fail, and each forecast and
// each lift's promise must come true. Some runs are recorded and verified, and
// some examined at every step for all the properties in properties_test.go.
func TestRandomPlay(t *testing.T) {
	for name, c := range map[string]*def.Content{"rules": contenttest.Rules(t), "shipped": shipped(t), "unusual": contenttest.Rules(t, unusual)} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			all := openings(c)
			count, every, stride := len(all), len(all)/2+1, 1
			switch {
			case *runs > 0:
				count = *runs
			case testing.Short():
				stride = count/4 + 1
			case count > mostOpenings:
				stride = 7
			}
			if *examined > 0 {
				every = *examined
			}
			var sum census
			for n := *firstRun; n < *firstRun+count && !t.Failed(); n += stride {
				w := newWanderer(t, c, n)
				w.descents, w.examines = n/stride%3+n/len(all)%4, n/stride%every == 0
				w.setup.Stored = !w.examines && n/stride%5 == 1
				sum.add(w.start(all[n%len(all)]).wander())
				if w.setup.Stored {
					w.checkRecording()
				}
			}
			t.Logf("%+v", sum)
		})
	}
}

// census counts what random play has done.
type census struct {
	Runs, Commands, Examined, Forecasts int
	Endings                             [3]int
}

func (c *census) add(w *wanderer) {
	c.Runs, c.Commands = c.Runs+1, c.Commands+w.commands
	c.Forecasts += w.forecasts
	if w.examines {
		c.Examined += w.commands
	}
	c.Endings[w.View().Result.Ending]++
}

// wanderer plays one run at random.
type wanderer struct {
	*table
	dice  *rand.Rand
	setup game.Setup
	n     int
	// descents is how many portals it takes before it makes for a lift.
	descents            int
	examines            bool
	commands, forecasts int
	last                command.Command
}

func newWanderer(t testing.TB, c *def.Content, n int) *wanderer {
	return &wanderer{table: &table{t: t}, dice: rand.New(rand.NewPCG(uint64(n), 1)), setup: game.Setup{Content: c, Headless: n%2 == 0}, n: n}
}

func oneOf[T any](dice *rand.Rand, items []T) T { return items[dice.IntN(len(items))] }

// start begins a run on a floor, with a random diver, kit, deck, parts, gear, relics and skills, and mostly with huge health.
func (w *wanderer) start(at opening) *wanderer {
	c := *w.setup.Content
	diver := oneOf(w.dice, c.Campaign.Roster())
	c.Campaign.Diver, c.Campaign.Kits = diver, []*def.Kit{oneOf(w.dice, c.Campaign.KitsOf(diver))}
	if !at.level.Biome.Floors[at.floor-1].Type.HasBoard() {
		// No run starts on a shop or an event, so cut the track there.
		at = opening{withTrack(at.level, at.level.Biome.Floors[at.floor-1:]), 1}
	}
	if c.Levels[at.level.ID] != at.level {
		c.Levels, c.Campaign.Levels = maps.Clone(c.Levels), []*def.Level{at.level}
		c.Levels[at.level.ID] = at.level
	}
	w.setup.Content = &c
	w.table = start(w.t, w.setup, game.Slot{ID: "wanderer", Seed: fmt.Sprint("run-", w.n), Ironclad: true}).console("gold 500")
	for _, skill := range c.Skills.Sorted() {
		if w.dice.IntN(4) == 0 {
			w.console("skill " + string(skill.ID))
		}
	}
	for i := range w.dice.IntN(5) {
		w.console("gear " + string(oneOf(w.dice, c.Gear.Sorted()).ID)).play(command.Command{Do: command.Equip, Index: i})
	}
	w.console(fmt.Sprint("start ", at.floor, " ", at.level.ID))
	for range w.dice.IntN(12) {
		w.console("card "+string(oneOf(w.dice, c.Cards.Sorted()).ID), "part "+string(oneOf(w.dice, c.Parts.Sorted()).ID))
	}
	for _, relic := range c.Relics.Sorted() {
		if w.dice.IntN(12) == 0 {
			w.console("relic " + string(relic.ID))
		}
	}
	if w.dice.IntN(8) > 0 {
		w.console("health 30000", "heal", "gold 300")
	}
	return w
}

func withTrack(l *def.Level, floors []*def.Floor) *def.Level {
	level, biome := *l, *l.Biome
	level.Biome, biome.Floors = &biome, floors
	return &level
}

// wander plays to the end of the run.
func (w *wanderer) wander() *wanderer {
	var legal []command.Command
	for ; w.Screen() != view.ScreenResult && !w.t.Failed(); w.commands++ {
		if legal = w.AppendLegal(legal[:0]); len(legal) == 0 || w.commands > mostCommands {
			w.fail("a dead end: %d commands are legal", len(legal))
		}
		if other := oneOf(w.dice, legal); w.Check(other).Refused() {
			w.fail("%s is legal, but: %v", text(other), w.Check(other))
		}
		switch w.last = w.pick(legal); {
		case w.examines:
			w.examine(w.last, legal)
		case slices.Contains(promises, w.last.Do):
			w.holdToPromise(w.last)
		default:
			if err := w.Advance(w.last); err != nil {
				w.fail("a legal command is refused: %v", err)
			}
		}
	}
	if what, stack := w.Fault(); what != "" {
		w.fail("an internal error: %s\n%s", what, stack)
	}
	return w
}

func (w *wanderer) fail(format string, args ...any) {
	w.t.Helper()
	w.t.Fatalf("run %d, command %d, %s on %s: %s", w.n, w.commands, text(w.last), w.Screen(), fmt.Sprintf(format, args...))
}

// appetite weighs the kinds of command, so that the many ways to build do not drown the one way to end a turn.
var appetite = map[command.Do]int{
	command.Play: 40, command.Build: 16, command.Step: 8, command.Move: 40, command.Buy: 16, command.Choose: 16,
	command.Gather: 16, command.ToPortal: 16, command.Descend: 40, command.Scrap: 1, command.Lift: 1, command.ToLift: 1,
	command.Confirm: 40, command.Assemble: 1,
}

// patience is the turn on which a wanderer stops fighting and makes for a lift.
const patience = 25

// pick returns a random command, with enough sense of direction to end the run.
func (w *wanderer) pick(legal []command.Command) command.Command {
	var glance view.Glance
	w.Glance(&glance)
	if w.last.Do == command.Descend {
		w.descents--
	}
	if leaving := glance.Turn > patience || glance.Won && w.descents <= 0; leaving && w.dice.IntN(3) > 0 {
		if cmd := w.leave(glance.Turn); slices.Contains(legal, cmd) || cmd.Do == command.GiveUp {
			return cmd
		}
	}
	var kinds []command.Do
	for i, cmd := range legal {
		if !slices.ContainsFunc(legal[:i], func(c command.Command) bool { return c.Do == cmd.Do }) {
			weight, ok := appetite[cmd.Do]
			if !ok {
				weight = 4
			}
			kinds = append(kinds, slices.Repeat([]command.Do{cmd.Do}, weight)...)
		}
	}
	kind := oneOf(w.dice, kinds)
	return oneOf(w.dice, slices.DeleteFunc(slices.Clone(legal), func(c command.Command) bool { return c.Do != kind }))
}

// leave returns a move toward a lift. One who is hemmed in for good, with health to spare, gives up.
func (w *wanderer) leave(turn int) command.Command {
	switch {
	case turn > 2*patience:
		return do(command.GiveUp)
	case !w.Check(do(command.Lift)).Refused():
		return do(command.Lift)
	case w.Screen() != view.ScreenBattle || w.Check(do(command.Step)).Reason == command.NoSteps:
		return command.Command{}
	}
	step, _ := wayToLift(w.View().Battle, true)
	return step
}
