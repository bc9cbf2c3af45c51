package run

import (
	"testing"

	"lodefall/content/contenttest"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

func fork(r *Run) *Run {
	f := r.Clone()
	f.Hide()
	return f
}

func TestUndoGoesBackToTheLastReveal(t *testing.T) {
	c := rules(t)
	p := start(t, c, state.Plan{}).reach(1, view.ScreenBattle)
	p.refuses(does(command.Undo), command.NothingToUndo)
	first := p.Snapshot()
	p.do(step(def.Down))
	second := p.Snapshot()
	p.do(command.Command{Do: command.Build, At: def.Pos{X: 3, Y: 3}})
	p.Run = reloaded(t, c, p.Run)
	same(t, "can undo", p.View().Battle.CanUndo, true)
	p.do(does(command.Undo))
	same(t, "after one undo", p.Snapshot(), second)
	p.do(does(command.Undo))
	same(t, "after two", p.Snapshot(), first)
	p.do(step(def.Down), does(command.EndTurn))
	p.refuses(does(command.Undo), command.NothingToUndo)
	p.winAt(1).refuses(does(command.Undo), command.NothingToUndo)
}

func TestChangedContentDropsOnlyTheUndoHistory(t *testing.T) {
	p := start(t, rules(t), state.Plan{}).reach(1, view.ScreenBattle)
	p.do(command.Command{Do: command.Build, At: def.Pos{X: 3, Y: 3}})
	for _, change := range []string{`part.tripod.stats.tower_cost = 50`, `part.tripod.stats.tower_cost = 1`} {
		b := reloaded(t, rules(t, change), p.Run).View().Battle
		same(t, "can undo", b.CanUndo, false)
		same(t, "Coin", b.Coin, 3)
	}
}

func TestAForkEndsWhereItWouldReveal(t *testing.T) {
	p := start(t, rules(t), state.Plan{Seed: "secret"})
	ends := func(cmd command.Command) view.View {
		t.Helper()
		f := &player{TB: t, Run: fork(p.Run)}
		same(t, "the seed", f.Plan().Seed, "")
		f.do(cmd)
		same(t, "legal", f.Legal(nil), nil)
		f.refuses(does(command.Ready), command.Hidden)
		return f.View()
	}
	p.do(nth(command.Choose, 0))
	same(t, "the variant", ends(does(command.Confirm)).Run.Track[0].Name, "")
	p.reach(2, view.ScreenBoon)
	same(t, "the paths after a boon", ends(nth(command.Choose, 0)).Assembly.Next, nil)
	p.reach(4, view.ScreenExit)
	same(t, "the boons", len(ends(does(command.Descend)).Boon.Boons), 0)
	p = atEvent(t, p.content, "shrine")
	same(t, "Gold after a gamble", ends(nth(command.Choose, 2)).Run.Gold, p.gold())
}

func TestAForkDoesNotSeeTheReward(t *testing.T) {
	p := start(t, rules(t, bare), state.Plan{}).reach(1, view.ScreenBattle)
	p.until(func() bool {
		for _, cmd := range p.Legal(nil) {
			if f := fork(p.Run); f.Apply(cmd, nil) == nil && f.Won {
				same(t, "Gold, parts and cards", []int{f.gold(), len(f.loose()), len(f.Offer.Cards)}, []int{90, 0, 0})
				return f.Hidden()
			}
		}
		return false
	})
}

func inBattle(tb testing.TB) *Run {
	return start(tb, contenttest.Rules(tb), state.Plan{}).reach(1, view.ScreenBattle).Run
}

func TestAForksStepAllocatesNothing(t *testing.T) {
	root, scratch := fork(inBattle(t)), new(Run)
	allocations := testing.AllocsPerRun(20, func() {
		scratch.CopyFrom(root)
		if err := scratch.Apply(step(def.Up), nil); err != nil {
			t.Fatal(err)
		}
	})
	same(t, "allocations", allocations, 0)
}

func BenchmarkCopyFrom(b *testing.B) {
	root, scratch := fork(inBattle(b)), new(Run)
	b.ReportAllocs()
	for b.Loop() {
		scratch.CopyFrom(root)
	}
}

func BenchmarkView(b *testing.B) {
	r := inBattle(b)
	b.ReportAllocs()
	for b.Loop() {
		r.View()
	}
}
