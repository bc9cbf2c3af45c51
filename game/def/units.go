package def

import "strings"

// Units is a set of the kinds of unit.
type Units uint8

// The kinds of unit, which combine.
const (
	DiverUnit Units = 1 << iota
	EnemyUnit
	TowerUnit

	AnyUnit = DiverUnit | EnemyUnit | TowerUnit
)

// String names the units, as in "the diver or a tower".
func (u Units) String() string {
	var names []string
	for i, name := range [...]string{"the diver", "an enemy", "a tower"} {
		if u&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return strings.Join(names, " or ")
}

// Units returns what a card with this target can be aimed at.
func (t Target) Units() Units {
	return [...]Units{TargetEnemy: EnemyUnit, TargetTower: TowerUnit, TargetUnit: EnemyUnit | TowerUnit, TargetTile: 0}[t]
}

// Moment is a stage in a unit's life, at which it can gain a passive or have a figure read.
type Moment uint8

// The moments, from the first.
const (
	AtDiveStart Moment = iota // with gear, skills and pressures
	AtEntry                   // as it comes onto the board: with boons, buffs and parts too
	AtAnyTime                 // with statuses too
)

// reader says of which units the rules read a figure, and until when.
type reader struct {
	of    Units
	until Moment
}

var readers = [statCount][]reader{
	StatMaxHealth:    {{DiverUnit, AtEntry}},
	StatEnergy:       {{DiverUnit, AtAnyTime}},
	StatSteps:        {{DiverUnit, AtAnyTime}},
	StatDraw:         {{DiverUnit, AtAnyTime}},
	StatOpeningHand:  {{DiverUnit, AtAnyTime}},
	StatDashRange:    {{DiverUnit, AtAnyTime}},
	StatDashCooldown: {{DiverUnit, AtAnyTime}},
	StatBuildRange:   {{DiverUnit, AtAnyTime}},
	StatGuard:        {{DiverUnit, AtAnyTime}},
	StatKeepArmour:   {{AnyUnit, AtAnyTime}},
	StatPush:         {{DiverUnit, AtAnyTime}},
	StatCollision:    {{DiverUnit, AtAnyTime}},
	StatStartingCoin: {{DiverUnit, AtEntry}},
	StatCoinPerRound: {{DiverUnit, AtAnyTime}},
	StatCritCoin:     {{DiverUnit, AtAnyTime}},
	StatStealth:      {{DiverUnit, AtAnyTime}},

	StatTowerDamage:  {{DiverUnit | TowerUnit, AtAnyTime}},
	StatTowerHealth:  {{DiverUnit, AtAnyTime}, {TowerUnit, AtEntry}},
	StatTowerCost:    {{DiverUnit, AtAnyTime}, {TowerUnit, AtEntry}},
	StatTowerRange:   {{DiverUnit | TowerUnit, AtAnyTime}},
	StatTowerTargets: {{DiverUnit | TowerUnit, AtAnyTime}},
	StatTowerShots:   {{DiverUnit | TowerUnit, AtAnyTime}},
	StatFlankDamage:  {{DiverUnit | TowerUnit, AtAnyTime}},
	StatUpgradeCost:  {{DiverUnit | TowerUnit, AtAnyTime}},
	StatScrapRefund:  {{DiverUnit | TowerUnit, AtAnyTime}},

	StatDamage:      {{AnyUnit, AtAnyTime}},
	StatDamageTaken: {{AnyUnit, AtAnyTime}},
	StatPlating:     {{AnyUnit, AtAnyTime}},
	StatHitCap:      {{AnyUnit, AtAnyTime}},
	StatSpeed:       {{DiverUnit | EnemyUnit, AtAnyTime}},
	StatSteady:      {{AnyUnit, AtAnyTime}},
	StatSlippery:    {{EnemyUnit, AtAnyTime}},
	StatDetour:      {{EnemyUnit, AtAnyTime}},

	StatEnemyHealth: {{DiverUnit, AtEntry}},
	StatEnemyDamage: {{DiverUnit, AtAnyTime}},
	StatEnemySpeed:  {{DiverUnit, AtAnyTime}},
	StatWaveGap:     {{DiverUnit, AtEntry}},
	StatRoundTime:   {{DiverUnit, AtEntry}},

	StatSalveHeal:      {{DiverUnit, AtAnyTime}},
	StatSalveCap:       {{DiverUnit, AtEntry}},
	StatStartingSalves: {{DiverUnit, AtDiveStart}},
	StatStartingGold:   {{DiverUnit, AtDiveStart}},
	StatMagnet:         {{DiverUnit, AtAnyTime}},
	StatPocket:         {{DiverUnit, AtEntry}},
	StatDepthBonus:     {{DiverUnit, AtEntry}},
	StatGoldFound:      {{DiverUnit, AtEntry}},
	StatPrices:         {{DiverUnit, AtEntry}},
	StatCardChoices:    {{DiverUnit, AtEntry}},
}

// ReadOf returns the units for which the figure counts, if they gain it at this moment.
func (s Stat) ReadOf(gained Moment) (units Units) {
	for _, r := range readers[s] {
		if gained <= r.until {
			units |= r.of
		}
	}
	return units
}
