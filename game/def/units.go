package def

import "strings"

// Units is a set of the kinds of unit.
type Units uint8

// The kinds of unit, which combine.
const (
	DiverUnit Units = 1 << iota
	EnemyUnit
	TowerUnit
	AllyUnit

	AnyUnit = DiverUnit | EnemyUnit | TowerUnit | AllyUnit
)

// String names the units, as in "the diver or a tower".
func (u Units) String() string {
	if u == AnyUnit {
		return "any unit"
	}
	var names []string
	for i, name := range [...]string{"the diver", "an enemy", "a tower", "an ally"} {
		if u&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return strings.Join(names, " or ")
}

// Units returns what a card with this target can be aimed at.
func (t Target) Units() Units {
	return [...]Units{TargetEnemy: EnemyUnit, TargetTower: TowerUnit, TargetUnit: EnemyUnit | TowerUnit | AllyUnit, TargetAlly: AllyUnit, TargetAnywhere: 0}[t]
}

// Moment is a time at which a unit gains a passive, or the rules read one of its stats.
type Moment uint8

// The moments, from the first.
const (
	AtDiveStart Moment = iota // with gear, skills and pressures
	AtEntry                   // as it comes onto the board: with boons, buffs and parts too
	AtAnyTime                 // with statuses too
)

// Who picks the units that an effect happens to.
//
// enum To, no JSON
type Who uint8

// The ways to pick units. [Who.About] explains each.
const (
	ToDefault Who = iota
	ToTarget
	ToSelf
	ToSource
	ToDiver
	ToEnemies
	ToTowers
	ToKin
	ToAllies
	ToSummoned
	ToOthers
	ToLine
	ToReached
	ToNearestEnemy
	ToNearestTower

	whoCount = iota
)

// Single reports whether the word names one unit, wherever it stands.
func (w Who) Single() bool { return w <= ToDiver }

// Nearest reports whether the word picks the one unit nearest "around".
func (w Who) Nearest() bool { return w == ToNearestEnemy || w == ToNearestTower }

var whoAbout = [whoCount]string{
	ToDefault:      "The effect's own default.",
	ToTarget:       "What the card was aimed at, the move hit, or the hook's trigger names.",
	ToSelf:         "Whoever the effect belongs to: for a card, the diver.",
	ToSource:       "Whoever set the hook off, such as the tower that made a crit.",
	ToDiver:        "The diver.",
	ToEnemies:      "Every enemy that is awake. With within, sleepers too.",
	ToTowers:       "Every tower.",
	ToKin:          "Every tower with the Muzzle that this card or tower belongs to.",
	ToAllies:       "Every other unit on self's side.",
	ToSummoned:     "Every ally that the diver has summoned.",
	ToOthers:       "Every unit but self, on either side.",
	ToLine:         "Every enemy on the straight line from self through the target, up to a wall.",
	ToReached:      "Every enemy in reach: of self or the target if that is a tower, else of the card's kin, else of any tower.",
	ToNearestEnemy: "The awake enemy nearest around, other than around itself.",
	ToNearestTower: "The tower nearest around, other than around itself.",
}

// About explains the choice of units to a modder.
func (w Who) About() string { return whoAbout[w] }
