package run

import (
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"testing"

	"lodefall/content/contenttest"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/state"
	"lodefall/game/lists"
	"lodefall/game/view"
)

// champion is a kit that wins any battle without fail, so that a test can get to its floor.
const champion = `
diver.diver.health = 400
card.smite = { effects = [{ do = "damage", amount = 999, to = "enemies" }], upgrade.retain = true }
kit.champion = { deck = ["smite", "smite", "smite", "smite"], designs = [["lance", "line", "tripod"], ["frost", "ring", "plinth"]] }
campaign.kits = ["champion", "surveyor", "veteran"]
`

// yard puts every battle on a small board, with the exits a step from the diver.
const yard = `
map.meadow.rows = '''
. . . . . . . . . . . . 1
. . R . . . . . . . . . .
. P @ L . . . . . . . . 2
. . . . . . . . . . . . .
. . . . . . . . . . . . 3
. . . . . . . . . . . . .
. . . . . . . . . . . . 4
C . . . . . . . . . . . .
. . . . V . G . . r . . z
'''
encounter.crossfire.map = "meadow"
encounter.lair.map = "meadow"
`

func rules(tb testing.TB, texts ...string) *def.Content {
	tb.Helper()
	return contenttest.Rules(tb, append([]string{champion, yard}, texts...)...)
}

// player plays a run for a test, and fails it if a command is refused.
type player struct {
	testing.TB
	*Run
	log event.Log
}

func start(tb testing.TB, c *def.Content, plan state.Plan) *player {
	tb.Helper()
	p := &player{TB: tb}
	var err error
	if p.Run, err = New(c, plan, &p.log); err != nil {
		tb.Fatal(err)
	}
	return p
}

func does(do command.Do) command.Command { return command.Command{Do: do} }

func nth(do command.Do, i int) command.Command { return command.Command{Do: do, Index: i} }

func step(d def.Dir) command.Command { return command.Command{Do: command.Step, Dir: d} }

func (p *player) do(commands ...command.Command) {
	p.Helper()
	for _, cmd := range commands {
		if err := p.Apply(cmd, &p.log); err != nil {
			p.Fatalf("%v on the %v screen: %v", cmd.Do, p.Screen(), err)
		}
		if p.Fault != "" {
			p.Fatal(p.Fault, p.Stack)
		}
	}
}

// try plays the first of the commands that is legal.
func (p *player) try(commands ...command.Command) {
	p.Helper()
	i := slices.IndexFunc(commands, func(cmd command.Command) bool { return !p.Check(cmd).Refused() })
	p.do(commands[max(i, 0)])
}

// refuses checks that a command is refused for a reason, and changes nothing.
func (p *player) refuses(cmd command.Command, reason command.Reason) {
	p.Helper()
	before, log := p.Snapshot(), new(event.Log)
	var refusal command.Refusal
	if !errors.As(p.Apply(cmd, log), &refusal) || refusal.Reason != reason {
		p.Fatalf("%v: refusal %v, want %v", cmd.Do, refusal.Reason, reason)
	}
	same(p, "the run after a refusal", p.Snapshot(), before)
	same(p, "the events of a refusal", len(log.Events), 0)
}

// until plays on, in the plainest way, until something holds.
func (p *player) until(done func() bool) {
	p.Helper()
	for n := 0; !done(); n++ {
		if n > 2000 || p.Over() {
			p.Fatalf("stuck on floor %d, on the %v screen", p.Floor, p.Screen())
		}
		switch {
		case p.Screen() == view.ScreenEvent:
			p.try(does(command.Leave), nth(command.Choose, 3), nth(command.Choose, 0))
		case p.Screen() != view.ScreenBattle:
			p.try(does(command.Skip), does(command.Confirm), nth(command.Choose, 0), does(command.Leave), does(command.Descend), does(command.Ready))
		case p.Won:
			p.try(does(command.Release), does(command.Descend), does(command.ToPortal), does(command.EndTurn))
		default:
			p.fight()
		}
	}
}

func (p *player) fight() {
	p.Helper()
	var g view.Glance
	p.Glance(&g)
	smite := slices.IndexFunc(g.Hand, func(c *def.Card) bool { return c.ID == "smite" })
	if !slices.ContainsFunc(g.Units, func(m view.Mark) bool { return m.Side == view.SideEnemy && !m.Asleep }) {
		smite = -1
	}
	p.try(does(command.Release), nth(command.Play, smite), does(command.EndTurn))
}

// reach plays on until a screen of a floor.
func (p *player) reach(floor int, screen view.Screen) *player {
	p.Helper()
	p.until(func() bool { return p.Floor == floor && p.Screen() == screen })
	return p
}

// winAt plays on until a floor is won and its cards are skipped.
func (p *player) winAt(floor int) *player {
	p.Helper()
	p.until(func() bool { return p.Floor == floor && p.Won && !p.asking() })
	return p
}

// board takes the reserve lift, which is a step above the start.
func (p *player) board() view.Banking {
	p.Helper()
	p.do(step(def.Up))
	promise := *p.View().Run.Lift
	p.do(does(command.Lift))
	return promise
}

func (p *player) grant(effects ...def.Effect) {
	p.Helper()
	if refusal := p.Grant(effects, &p.log); refusal.Refused() {
		p.Fatal(refusal)
	}
}

func gold(n int) def.Effect { return def.Effect{Do: def.DoGold, Amount: n} }

func (p *player) gear(id def.ID) def.Effect {
	return def.Effect{Do: def.DoGear, Gear: p.content.Gear[id]}
}

func (p *player) part(id def.ID) def.Effect {
	return def.Effect{Do: def.DoPart, Part: p.content.Parts[id]}
}

func (p *player) events(kind event.Kind) []event.Event {
	return lists.Filter(p.log.Events, func(e event.Event) bool { return e.Kind == kind })
}

// reloaded returns the run after a trip through JSON.
func reloaded(tb testing.TB, c *def.Content, r *Run) *Run {
	tb.Helper()
	again, err := restored(c, throughJSON(tb, r.Snapshot()))
	if err != nil {
		tb.Fatalf("restoring on the %v screen: %v", r.Screen(), err)
	}
	return again
}

func restored(c *def.Content, s state.Run) (*Run, error) {
	reader := &state.Reader{Content: c}
	r := Restore(new(state.Read(reader, s)), reader)
	return r, reader.Err()
}

func throughJSON(tb testing.TB, s state.Run) (again state.Run) {
	tb.Helper()
	if err := json.Unmarshal(encode(tb, s), &again); err != nil {
		tb.Fatal(err)
	}
	return again
}

func encode(tb testing.TB, v any) []byte {
	tb.Helper()
	data, err := json.Marshal(v)
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func same[T any](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if !reflect.DeepEqual(got, want) {
		tb.Fatalf("%s:\n got %s\nwant %s", what, encode(tb, got), encode(tb, want))
	}
}

func cardNames(cards []view.Card) []string {
	return lists.Map(cards, func(c view.Card) string { return c.Name })
}

func findNames(finds []view.Find) []string {
	return lists.Map(finds, func(f view.Find) string { return f.Name })
}
