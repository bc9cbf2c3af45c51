package viewof

import (
	"slices"
	"testing"

	"lodefall/game/def"
	"lodefall/game/view"
)

func TestAStatusThatIsGainedAndCountedIsExplainedOnce(t *testing.T) {
	barbs := &def.Status{Entry: def.Entry{Name: "Barbs"}, Fade: def.FadeAll, Passive: def.Passive{
		Hooks: []def.Hook{{On: def.OnHurt, Effects: def.Script{{Do: def.DoDamage, Plus: 1, Per: def.CountRank}}}},
	}}
	got := Terms(def.Script{
		{Do: def.DoApply, Status: barbs, Amount: 3, To: def.ToSelf},
		{Do: def.DoDamage, Status: barbs, Plus: 2, Per: def.CountOwnStacks, To: def.ToEnemies},
	})
	if want := []view.Term{Status(barbs, 0, true)}; !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
