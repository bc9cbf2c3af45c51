package fight_test

import (
	"testing"

	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/internal/fight"
)

func TestARouteGoesPastThoseWhoMakeWay(t *testing.T) {
	for name, c := range map[string]struct {
		unit view.Unit
		calm bool
		want int
	}{
		"a tower in a fight": {view.Unit{Size: 1, Role: view.RoleTower, Tower: &view.Tower{}}, false, 0},
		"a tower after it":   {view.Unit{Size: 1, Role: view.RoleTower, Tower: &view.Tower{}}, true, 2},
		"a rival in a fight": {view.Unit{Size: 1, Role: view.RoleRival}, false, 0},
		"a rival after it":   {view.Unit{Size: 1, Role: view.RoleRival}, true, 2},
		"a sleeper":          {view.Unit{Size: 1, Role: view.RoleWave, Asleep: true}, true, 0},
	} {
		c.unit.At = def.Pos{X: 1}
		corridor := &view.Battle{Width: 3, Height: 1, Calm: c.calm, Units: []view.Unit{{Size: 1, Role: view.RoleDiver}, c.unit}}
		if got := fight.Route(corridor, def.Pos{X: 2}); len(got) != c.want {
			t.Errorf("%s: the way is %v, want %d steps", name, got, c.want)
		}
	}
}
