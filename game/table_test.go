package game_test

import (
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"testing"

	"lodefall/content/contenttest"
	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/grid"
	"lodefall/game/view"
)

// easy returns the rule tests' content, with a diver who wins any fight at once.
func easy(t testing.TB, extra ...string) *def.Content {
	return contenttest.Rules(t, append([]string{`
		card.smite = { type = "attack", effects = [{ do = "damage", amount = 999, to = "enemies" }] }
		kit.surveyor.deck = ["smite", "smite", "smite", "smite", "smite", "smite", "smite", "smite"]
		diver.diver.health = 500`}, extra...)...)
}

// table is a game being played by a test, with all of its events so far.
type table struct {
	*game.Game
	t      testing.TB
	events []event.Event
}

func sit(t testing.TB, g *game.Game, err error) *table {
	t.Helper()
	must(t, err)
	return &table{Game: g, t: t, events: g.Drain()}
}

func start(t testing.TB, s game.Setup, slot game.Slot) *table {
	t.Helper()
	slot.Name = "Ada"
	g, err := game.StartPlaythrough(s, slot)
	return sit(t, g, err)
}

func atCamp(t testing.TB, c *def.Content) *table {
	return start(t, game.Setup{Content: c, Headless: true}, game.Slot{})
}

func do(d command.Do) command.Command { return command.Command{Do: d} }

func (g *table) play(cmds ...command.Command) *table {
	g.t.Helper()
	for _, cmd := range cmds {
		events, err := g.Apply(cmd)
		if err != nil {
			g.t.Fatalf("%s on %s: %v", text(cmd), g.Screen(), err)
		}
		g.events = append(g.events, events...)
	}
	return g
}

func (g *table) console(lines ...string) *table {
	g.t.Helper()
	for _, line := range lines {
		_, events, err := g.Console(line)
		if err != nil {
			g.t.Fatalf("console %q: %v", line, err)
		}
		g.events = append(g.events, events...)
	}
	return g
}

func (g *table) refuses(cmd command.Command, want command.Reason) {
	g.t.Helper()
	before := text(g.Snapshot())
	_, err := g.Apply(cmd)
	equal(g.t, "the reason to refuse "+text(cmd), reason(err), want)
	equal(g.t, "Check's reason", g.Check(cmd).Reason, want)
	equal(g.t, "the game after a refusal", text(g.Snapshot()), before)
}

// downward returns the move that gets down the track soonest.
func (g *table) downward() command.Command {
	legal := g.Legal()
	order := []command.Do{command.Release, command.Skip, command.Descend, command.Ready, command.Leave, command.Confirm, command.Choose, command.ToPortal}
	if b := g.View().Battle; b != nil && slices.ContainsFunc(b.Units, func(u view.Unit) bool { return u.Side == view.SideEnemy && !u.Asleep }) {
		order = append(order, command.Play)
	}
	for _, d := range append(order, command.EndTurn) {
		if i := slices.IndexFunc(legal, func(cmd command.Command) bool { return cmd.Do == d }); i >= 0 {
			return legal[i]
		}
	}
	return legal[0]
}

// until goes down the track until a view passes a test.
func (g *table) until(there func(view.View) bool) *table {
	g.t.Helper()
	for n := 0; !there(g.View()); n++ {
		if n > 1000 || g.Screen() == view.ScreenResult {
			g.t.Fatalf("never got there: stopped on %s of floor %d, %+v", g.Screen(), g.View().Run.Floor, g.View().Result)
		}
		g.play(g.downward())
	}
	return g
}

func on(screen view.Screen) func(view.View) bool {
	return func(v view.View) bool { return v.Screen == screen }
}

func won(floor int) func(view.View) bool {
	return func(v view.View) bool { return v.Screen == view.ScreenBattle && v.Run.Floor == floor && v.Battle.Won }
}

// lift walks to the nearest lift and boards it, whoever is in the way.
func (g *table) lift() *view.Result {
	g.t.Helper()
	for n := 0; g.Screen() != view.ScreenResult; n++ {
		moves := []command.Command{do(command.Lift), do(command.Skip), do(command.ToLift)}
		if b := g.View().Battle; b != nil {
			step, _ := wayToLift(b, true)
			moves = append(moves, step, do(command.Play), do(command.EndTurn))
		}
		if n > 200 {
			g.t.Fatal("no lift was reached")
		}
		g.play(moves[slices.IndexFunc(moves, func(cmd command.Command) bool { return !g.Check(cmd).Refused() })])
	}
	return g.View().Result
}

func (g *table) clear() *view.Result {
	g.t.Helper()
	return g.until(on(view.ScreenResult)).View().Result
}

func (g *table) count(kind event.Kind) (n int) {
	for _, e := range g.events {
		if e.Kind == kind {
			n++
		}
	}
	return n
}

func statistic(p *game.Player, c *def.Content, s def.Statistic) int { return p.View(c).Statistics[s].N }

func reason(err error) command.Reason {
	no, _ := errors.AsType[command.Refusal](err)
	return no.Reason
}

func text[T any](v T) string {
	out, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	return string(out)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s = %+v, want %+v", what, got, want)
	}
}

// wayToLift returns the first step of the shortest way to an open lift, and whether there is one.
func wayToLift(b *view.Battle, roundUnits bool) (command.Command, bool) {
	shut := map[def.Pos]bool{}
	for _, terrain := range b.Terrain {
		for _, at := range terrain.Tiles {
			shut[at] = terrain.Solid && (terrain.Turns == 0 || roundUnits)
		}
	}
	if b.Lode != nil {
		shut[b.Lode.At] = true
	}
	for _, u := range b.Units[1:] {
		for at := range grid.Square(u.At, int8(u.Size)).All() {
			shut[at] = shut[at] || roundUnits
		}
	}
	var queue []def.Pos
	for _, exit := range b.Exits {
		if exit.Kind != view.Portal && exit.State == view.ExitOpen && !shut[exit.At] {
			if exit.At == b.Units[0].At {
				return do(command.Lift), true
			}
			queue = append(queue, exit.At)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, dir := range def.Dirs {
			at := queue[0].Step(dir)
			if at == b.Units[0].At {
				return command.Command{Do: command.Step, Dir: dir.Opposite()}, true
			}
			if !shut[at] && onBoard(b, at) {
				shut[at], queue = true, append(queue, at)
			}
		}
	}
	return command.Command{}, false
}

func onBoard(b *view.Battle, at def.Pos) bool {
	return at.X >= 0 && at.Y >= 0 && int(at.X) < b.Width && int(at.Y) < b.Height
}
