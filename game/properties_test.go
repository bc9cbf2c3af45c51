package game_test

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"testing"

	"lodefall/content"
	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/loot"
	"lodefall/game/internal/state"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

// examine plays one command, and checks every property on the way.
func (w *wanderer) examine(cmd command.Command, legal []command.Command) {
	before, stored := w.View(), stateOf(w.Game)
	w.checkRun(before.Run)
	w.checkBoard(before)
	w.tryWhatChangesNothing(legal)
	w.same("the game, after a view, a preview and refusals", stateOf(w.Game), stored)

	twin := w.restore(stored, nil)
	w.same("the restored snapshot", stateOf(twin), stored)
	w.same("the restored view", text(twin.View()), text(before))
	if w.dice.IntN(4) == 0 {
		w.checkSecrets(stored, cmd)
		w.checkWaiting(stored, before)
	}

	events := w.follow(w.Game, cmd)
	w.same("the restored game's events", text(w.follow(twin, cmd)), text(events))
	w.same("the restored game, after the command", stateOf(twin), stateOf(w.Game))
	w.checkUndo(twin, cmd, stored)
	w.checkForecast(cmd, before, events)
	w.checkSettlement(before, events)
}

// promises are the commands whose outcome the player is told beforehand.
var promises = []command.Do{command.EndTurn, command.Lift, command.Descend}

// holdToPromise plays one of them, and checks the properties that cost little.
func (w *wanderer) holdToPromise(cmd command.Command) {
	before := w.View()
	w.checkRun(before.Run)
	w.checkBoard(before)
	events := w.follow(w.Game, cmd)
	w.checkForecast(cmd, before, events)
	w.checkSettlement(before, events)
}

// follow plays a command through every Wait and Gate. A save made at one must come out the same.
func (w *wanderer) follow(g *game.Game, cmd command.Command) []event.Event {
	events, err := g.Apply(cmd)
	if err != nil {
		w.fail("a legal command is refused: %v", err)
	}
	if held := g.Held(); held == view.HoldWait || held == view.HoldGate {
		saved := w.restore(text(g.Snapshot()), nil)
		events = append(events, w.follow(g, do(command.Release))...)
		got, want := saved.Snapshot(), g.Snapshot()
		got.Log, want.Log = nil, nil
		got.Tapes, want.Tapes = nil, nil // a recording has no frame for what passed on opening
		w.same("the game that was saved while held", text(got), text(want))
	}
	return slices.DeleteFunc(events, func(e event.Event) bool { return e.Kind == event.Novelty })
}

func (w *wanderer) restore(stored string, change func(*snapshot.Playthrough)) *game.Game {
	s, err := decode[snapshot.Playthrough]([]byte(stored))
	must(w.t, err)
	if change != nil {
		change(&s)
	}
	g, err := game.Restore(w.setup, s)
	if err != nil {
		w.fail("restoring: %v", err)
	}
	g.Drain()
	return g
}

// same fails where two texts first differ.
func (w *wanderer) same(what, got, want string) {
	w.t.Helper()
	if got == want {
		return
	}
	i := 0
	for i < min(len(got), len(want)) && got[i] == want[i] {
		i++
	}
	near := func(s string) string { return s[max(0, i-150):min(len(s), i+150)] }
	w.fail("%s differs:\n got %s\nwant %s", what, near(got), near(want))
}

func (w *wanderer) require(ok bool, format string, args ...any) {
	w.t.Helper()
	if !ok {
		w.fail(format, args...)
	}
}

// checkRun checks the diver's figures, and that the Safe Pocket holds the best finds.
func (w *wanderer) checkRun(r *view.Run) {
	w.require(r.Health > 0 && r.Health <= r.MaxHealth, "health is %d of %d", r.Health, r.MaxHealth)
	w.require(r.Gold >= 0 && r.AtRisk >= 0 && r.Salves >= 0, "Gold %d, at risk %d, salves %d", r.Gold, r.AtRisk, r.Salves)
	w.require(r.Depth > 0 || r.Bonus == 100 || strings.Contains(text(r.Worn)+text(r.Skills)+text(r.Buffs), "Depth Bonus"), "a bonus of %d before any descent", r.Bonus)
	for i, find := range r.Finds {
		w.require(find.Pocketed == (i < r.PocketSlots) && (i == 0 || find.Price <= r.Finds[i-1].Price), "%d pocket slots hold %s", r.PocketSlots, text(r.Finds))
	}
}

// checkBoard checks that units stand apart, and that a lift can be reached.
func (w *wanderer) checkBoard(v view.View) {
	b := v.Battle
	if b == nil {
		return
	}
	w.require(b.Energy >= 0 && b.Steps >= 0 && b.Coin >= 0, "energy %d, steps %d, Coin %d", b.Energy, b.Steps, b.Coin)
	w.require(len(b.Hand) <= w.Content().Tuning.Battle.HandLimit.Value, "a hand of %d", len(b.Hand))
	taken := map[def.Pos]bool{}
	for _, terrain := range b.Terrain {
		for _, at := range terrain.Tiles {
			taken[at] = terrain.Solid
		}
	}
	for _, u := range b.Units {
		for at := range grid.Square(u.At, int8(u.Size)).All() {
			w.require(onBoard(b, at) && !taken[at], "%s stands on %v, where there is no room", u.Name, at)
			taken[at] = true
		}
		w.require(onBoard(b, u.At) && u.Health > 0 && u.Health <= u.MaxHealth && u.Armour >= 0, "a unit is %s", text(u))
		blocks := slices.ContainsFunc(b.Exits, func(e view.Exit) bool { return e.At == u.At }) ||
			slices.ContainsFunc(b.Gates, func(g view.Gate) bool { return g.At == u.At })
		w.require(u.Role != view.RoleTower || !blocks, "a tower stands on the exit or gate at %v", u.At)
	}
	_, reached := wayToLift(b, false)
	w.require(reached || !v.Run.Diving, "no lift can be reached from %v in %s", b.Units[0].At, b.Name)
}

// tryWhatChangesNothing plays on a fork, and sends commands at random: those that Legal lacks must be refused.
func (w *wanderer) tryWhatChangesNothing(legal []command.Command) {
	fork := w.Fork()
	for range 3 {
		moves := fork.Legal()
		if w.require(fork.Ended() == (len(moves) == 0), "a fork has %d moves, and ended: %v", len(moves), fork.Ended()); len(moves) == 0 {
			break
		}
		cmd := oneOf(w.dice, moves)
		w.require(fork.Advance(cmd) == nil, "a fork refuses its own %s", text(cmd))
		what, stack := fork.Fault()
		w.require(what == "", "%s fails on a fork: %s\n%s", text(cmd), what, stack)
	}
	fork.View()
	for range 6 {
		cmd := w.garble(oneOf(w.dice, legal))
		if w.Check(cmd).Refused() {
			_, err := w.Apply(cmd)
			w.require(reason(err) != command.Allowed && !slices.Contains(legal, cmd), "%s is refused by Check alone", text(cmd))
		} else {
			w.require(cmd.Do == command.GiveUp || slices.ContainsFunc(legal, func(c command.Command) bool { return c.Do == cmd.Do }), "%s is taken, but not legal", text(cmd))
		}
	}
}

func (w *wanderer) garble(cmd command.Command) command.Command {
	near := func() int { return w.dice.IntN(24) - 4 }
	switch w.dice.IntN(5) {
	case 0:
		cmd.Do = command.Do(w.dice.IntN(len(cmd.Do.Names())))
	case 1:
		cmd.Index = near()
	case 2:
		cmd.At = def.Pos{X: int8(near()), Y: int8(near())}
	case 3:
		cmd.From.Index, cmd.To.Index = near(), near()
	default:
		cmd = command.Command{Do: command.Do(w.dice.IntN(len(cmd.Do.Names()))), Index: near(), Dir: def.Dir(w.dice.IntN(4))}
	}
	return cmd
}

// checkSecrets changes what is hidden, which must change no view and no fork.
func (w *wanderer) checkSecrets(stored string, cmd command.Command) {
	other := w.restore(stored, func(s *snapshot.Playthrough) {
		s.Seed, s.Run.Luck, s.Run.Undo = "other", 1, nil
		if b := s.Run.Battle; b != nil {
			b.Shuffle, b.Intents = b.Shuffle+1, b.Intents+1
			slices.Reverse(b.Draw)
			for i, item := range b.Items {
				if item.Where != state.OnGround && item.Where != state.OnRival && item.Kind != view.LootKey {
					b.Items[i].Loot = loot.Loot{Kind: view.LootGold, Gold: 7}
				}
			}
		}
	})
	seen := func(g *game.Game) string {
		v := g.View()
		if v.Battle != nil {
			v.Battle.CanUndo = false
		}
		return text(v)
	}
	w.same("the view, with other secrets", seen(other), seen(w.Game))
	mine, theirs := w.Fork(), other.Fork()
	w.require(mine.Snapshot().Seed+mine.Snapshot().Run.Plan.Seed == "", "a fork knows a seed")
	w.same("the fork, with other secrets", text(theirs.Legal())+seen(theirs), text(mine.Legal())+seen(mine))
	for _, cmd := range []command.Command{cmd, do(command.EndTurn)} {
		got, _ := theirs.Apply(cmd)
		want, _ := mine.Apply(cmd)
		w.same("the fork's next move, with other secrets", text(got)+seen(theirs), text(want)+seen(mine))
	}
}

// checkWaiting lets a calm floor's clock run past every lift, which must neither hurt nor earn.
func (w *wanderer) checkWaiting(stored string, before view.View) {
	if before.Screen != view.ScreenBattle || !before.Battle.Calm {
		return
	}
	idler := w.restore(stored, nil)
	for range 15 {
		if err := idler.Advance(do(command.EndTurn)); err != nil {
			return // a rival has turned, and a Choice is open
		}
		var glance view.Glance
		if idler.Glance(&glance); !glance.Calm {
			return
		}
	}
	has := func(v view.View) string { return text([]int{v.Run.Health, v.Run.Gold, v.Run.Salves, v.Battle.Coin}) }
	w.same("health, Gold, salves and Coin after waiting", has(idler.View()), has(before))
	w.checkBoard(idler.View())
}

// stateOf returns what a game stores, but for its log, which also tells of what was undone and of what only one copy has shown.
func stateOf(g *game.Game) string {
	stored := g.Snapshot()
	stored.Log = nil
	return text(stored)
}

// checkUndo takes a command back, which must leave the state and the streams as they were.
func (w *wanderer) checkUndo(twin *game.Game, cmd command.Command, stored string) {
	if cmd.Do != command.Undo && twin.Advance(do(command.Undo)) == nil {
		w.same("the game after an undo", stateOf(twin), stored)
	}
}

// checkForecast compares what was foretold with what ending the turn did.
func (w *wanderer) checkForecast(cmd command.Command, before view.View, events []event.Event) {
	if cmd.Do != command.EndTurn || before.Battle.Forecast == nil {
		return
	}
	forecast := before.Battle.Forecast
	w.forecasts++
	told := func(events []event.Event) []event.Event {
		return slices.DeleteFunc(slices.Clone(events), func(e event.Event) bool {
			return e.Kind >= event.Dropped && e.Kind <= event.RivalTook || e.Kind >= event.PathChosen || e.Kind == event.Drew
		})
	}
	want, got := told(forecast.Events), told(events)
	if death := slices.IndexFunc(got, func(e event.Event) bool { return e.Kind == event.Killed && e.Unit == event.Diver }); death >= 0 {
		want = want[:min(death, len(want))] // the forecast goes on
	}
	w.same("the turn, against its forecast", text(got[:min(len(got), len(want))]), text(want))
	after := w.View()
	if after.Result != nil || w.Held() == view.HoldChoice {
		w.require(after.Result == nil || forecast.Fatal == (after.Result.Ending == def.Died), "the run ended, and the forecast said fatal: %v", forecast.Fatal)
		return
	}
	w.require(!forecast.Fatal && forecast.Health == after.Run.Health, "health is %d, and the forecast said %d", after.Run.Health, forecast.Health)
	w.require(forecast.Wins == (after.Battle.Won && !before.Battle.Won), "the forecast said wins: %v", forecast.Wins)
	for i, fate := range forecast.Fates {
		was := before.Battle.Units[i]
		j := slices.IndexFunc(after.Battle.Units, func(u view.Unit) bool { return u.ID == fate.Unit })
		w.require(fate.Dies == (j < 0) || was.Role == view.RoleRival, "%s's fate was %s", was.Name, text(fate))
		if path := append([]def.Pos{was.At}, fate.Path...); j >= 0 {
			w.require(after.Battle.Units[j].At == path[len(path)-1], "%s is at %v, and its fate was %s", was.Name, after.Battle.Units[j].At, text(fate))
		}
	}
}

// checkSettlement checks that the bank got what the lift promised, and that nothing else of the run is left.
func (w *wanderer) checkSettlement(before view.View, events []event.Event) {
	result := w.View().Result
	if result == nil || result.Mode != view.ModeFirstClear {
		return
	}
	w.require(result.Depth == result.Floor-w.Snapshot().Run.Plan.Floor, "%d floors are descended on floor %d", result.Depth, result.Floor)
	if result.Depth == 0 && result.Ending != def.Died {
		w.require(result.Banked.Bonus == before.Run.Bonus || result.Banked.Bonus == 100, "a start on floor %d banks at %d%%", result.Floor, result.Banked.Bonus)
	}
	earned := result.Bank - w.Snapshot().Run.Plan.Bank
	w.require(earned == result.Banked.Total, "the bank got %d, and the result says %d", earned, result.Banked.Total)
	// Boarding takes an enemy phase, in which more can be won, or Gold lost as foretold.
	grew := slices.ContainsFunc(events, func(e event.Event) bool { return e.Kind == event.PickedUp || e.Kind == event.Won })
	grew = grew || before.Battle != nil && before.Battle.Forecast != nil && cmp.Or(before.Battle.Forecast.Boarding, &view.Boarding{}).Gold != 0
	if result.Ending == def.Died {
		w.require(earned == 0, "a death earned %d", earned)
		lost := result.LostGold + result.LostOre
		for _, find := range result.LostFinds {
			lost += find.Price
		}
		w.require(lost == w.View().Run.AtRisk && (grew || lost == before.Run.AtRisk), "a death lost %d, with %d at risk", lost, before.Run.AtRisk)
	} else if promise := before.Run.Lift; !grew {
		w.same("what was banked, against the promise", text(result.Banked), text(promise))
		// There is no diving again on a level that is cleared, or that only the console opened.
		w.require(result.Deepest == promise.Checkpoint || result.Deepest == 0, "the deepest start is %d, and the checkpoint %d", result.Deepest, promise.Checkpoint)
	}
	camp := w.restore(stateOf(w.Game), nil)
	must(w.t, camp.Advance(do(command.Leave)))
	must(w.t, camp.Advance(do(command.Dive)))
	next := camp.View().Run
	w.require(len(next.Boons)+len(next.Finds)+next.Depth+next.AtRisk == 0, "the next run starts with %s", text(next.Boons)+text(next.Finds))
}

// checkRecording plays the finished run again from its recording.
func (w *wanderer) checkRecording() {
	disk := newMemory()
	must(w.t, w.Save(disk.stores("slot")))
	steps := disk.recording(w.t, disk.history[0].Run)
	_, err := game.Watch(steps)
	err = errors.Join(err, game.Verify(w.Content(), steps))
	w.require(err == nil, "the recording: %v", err)
}

func TestTheSameSeedAndCommandsGiveTheSameRun(t *testing.T) {
	play := func() string {
		c, err := content.Load() // afresh, so that no pointer or map is shared
		must(t, err)
		w := newWanderer(t, c, 1)
		w.descents = 9
		return text(w.start(openings(c)[0]).wander().Snapshot())
	}
	if first := play(); first != play() {
		t.Errorf("two runs differ; the first is %s", first)
	}
}

// A diver who only waits, in any battle, soon has had all that waiting can give.
func TestWaitingEarnsNothingBeforeVictory(t *testing.T) {
	c := shipped(t)
	for n, at := range openings(c) {
		if n%9 != 0 || !at.level.Biome.Floors[at.floor-1].Type.HasBoard() {
			continue
		}
		w := newWanderer(t, c, n)
		w.start(at).console("health 900000", "heal").until(on(view.ScreenBattle))
		var was view.Glance
		hadCoin := 0
		for turn := 0; turn < 60 && w.Advance(do(command.EndTurn)) == nil && w.Screen() == view.ScreenBattle; turn++ {
			var is view.Glance
			w.Glance(&is)
			undisturbed := turn > 40 && len(is.Units) >= len(was.Units)
			w.require(!undisturbed || is.Spendable(def.PayTowers) <= hadCoin && is.Haul <= was.Haul && is.Units[0].Health <= was.Units[0].Health, "waiting turned %+v into %+v", was, is)
			was, hadCoin = is, is.Spendable(def.PayTowers)
		}
	}
}
