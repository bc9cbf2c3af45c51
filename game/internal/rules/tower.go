package rules

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// Sites returns the tiles on which a tower could stand.
func (f *Field) Sites() grid.Set {
	if len(f.Units) == state.MaxUnits {
		return grid.Set{}
	}
	return f.Free().Less(f.Reserved)
}

// TowerLimit returns how many towers can stand at once.
func (f *Field) TowerLimit() int {
	return max(f.Tuning.Tower.Limit.Value+f.DiverStat(def.StatTowers), 1)
}

// TowersFull reports whether no more can stand.
func (f *Field) TowersFull() bool { return f.Count((*state.Unit).IsTower) >= f.TowerLimit() }

// MakeRoomForTower scraps the oldest tower if no more can stand.
func (f *Field) MakeRoomForTower() {
	if i := slices.IndexFunc(f.Units, func(u state.Unit) bool { return u.IsTower() }); f.TowersFull() {
		f.Scrap(&f.Units[i], 0)
	}
}

// Build puts up a tower on one of [Field.Sites].
func (f *Field) Build(design int, at def.Pos, paid int) {
	health := max(f.DesignStat(design, def.StatTowerHealth), 1)
	t := f.add(state.Unit{Role: view.RoleTower, At: at, Size: 1, Health: health, MaxHealth: health, Design: int16(design), Level: 1, Paid: int16(paid)})
	f.Tally[def.TallyTowersBuilt]++
	f.Emit(t, event.Event{Kind: event.Built, Left: health})
	f.Raise(def.OnBuild, t, t, 0)
}

// UpgradeCost returns the Coin for a tower's next level, or zero at the top.
func (f *Field) UpgradeCost(t *state.Unit) int {
	if int(t.Level) >= f.Tuning.Tower.TopLevel.Value+f.Stat(t, def.StatTowerLevels) {
		return 0
	}
	return max(f.Tuning.Tower.UpgradeCost.Value+f.Stat(t, def.StatUpgradeCost), 1)
}

// Upgrade raises a tower's level, if it can rise.
func (f *Field) Upgrade(t *state.Unit, paid int) {
	if !t.IsTower() || f.UpgradeCost(t) == 0 {
		return
	}
	t.Level++
	t.Paid += int16(paid)
	t.MaxHealth += f.Tuning.Tower.UpgradeHealth.Value
	t.Health += f.Tuning.Tower.UpgradeHealth.Value
	f.Tally[def.TallyTowersUpgraded]++
	f.Emit(t, event.Event{Kind: event.Upgraded, Amount: int(t.Level), Left: t.Health})
	f.Raise(def.OnUpgrade, t, t, 0)
}

// Refund returns the Coin that scrapping a tower returns, which is never more than it cost.
func (f *Field) Refund(t *state.Unit, extra int) int {
	percent := f.Tuning.Tower.ScrapRefund.Value + f.Stat(t, def.StatScrapRefund) + extra
	return int(t.Paid) * max(0, min(percent, 100)) / 100
}

// Scrap takes a tower down.
func (f *Field) Scrap(t *state.Unit, extra int) {
	if !t.IsTower() {
		return
	}
	refund := f.Refund(t, extra)
	f.Pay(def.PayTowers, -refund)
	f.Remove(t)
	f.Scrapped++
	f.Tally[def.TallyTowersScrapped]++
	f.Emit(t, event.Event{Kind: event.Scrapped, Amount: refund})
	f.Raise(def.OnScrap, t, t, 0)
	f.Raise(def.OnTowerLost, t, t, 0)
}
