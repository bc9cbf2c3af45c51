package effect

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lodefall/game/def"
	"lodefall/game/internal/phrase"
)

// CardText says what a card does. Stats are the diver's, or nil outside a battle.
func CardText(c *def.Card, stats *def.Stats) string {
	v := voice{self: you, stats: stats, card: c, aim: c.Target, source: you}
	if c.Target != def.TargetNone {
		v.target = it // AimText names it
	}
	if c.Muzzle != nil {
		v.kin = c.Muzzle.Name
	}
	parts := []string{v.describe(c.Effects)}
	for i := range c.Hooks {
		parts = append(parts, voice{self: you, target: it, holder: c}.hook(&c.Hooks[i]))
	}
	if c.X && c.Cost > 0 {
		parts = append(parts, fmt.Sprintf("X is at least %d.", c.Cost))
	}
	if c.Unplayable {
		parts = append(parts, "Unplayable.")
	}
	if c.Innate && c.Retain && c.Returns {
		parts = append(parts, "Always in hand.")
	} else {
		parts = append(parts, either(c.Innate, "Starts in hand.", ""), either(c.Retain, "Stays in hand.", ""), either(c.Returns, "Returns to hand.", ""))
	}
	parts = append(parts, either(c.Fleeting, "Fleeting.", ""))
	if c.Exhaust && c.Type != def.CardPower {
		parts = append(parts, "Once a floor.")
	}
	return sentences(parts)
}

// AimText says what a card is aimed at, or nothing if it needs no target.
func AimText(c *def.Card) string {
	what := [...]string{def.TargetEnemy: "enemy", def.TargetTower: "tower", def.TargetUnit: "unit", def.TargetTile: "tile", def.TargetWall: "wall", def.TargetAnywhere: "spot", def.TargetAlly: "ally"}[c.Target]
	switch {
	case what == "":
		return ""
	case c.Range == 1:
		return "adjacent " + what
	case c.Straight && c.Range == 0:
		return what + " in line"
	case c.Straight:
		return fmt.Sprintf("%s in line %d", what, c.Range)
	case c.Range == 0:
		return "any " + what
	default:
		return fmt.Sprintf("%s within %d", what, c.Range)
	}
}

// RunText says what an event's option or a boon does. There, everything happens to the diver.
func RunText(s def.Script) string { return voice{self: you, target: you, run: true}.describe(s) }

// DiverText says what a passive of the diver's does at a rank, or with zero in general.
func DiverText(p *def.Passive, rank int) string {
	return voice{self: you, target: it, rank: rank}.passive(p)
}

// UnitText says the same of a tower's or an enemy's passive.
func UnitText(p *def.Passive, rank int) string {
	return voice{self: itself, target: theTarget, rank: rank}.passive(p)
}

func (v voice) passive(p *def.Passive) string {
	var figures, parts []string
	for s := range def.Stat(len(p.Stats)) {
		if n := p.Stat(s, max(v.rank, 1)); n != 0 {
			figures = append(figures, statText(s, n))
		}
	}
	if len(figures) > 0 {
		parts = append(parts, phrase.Upper(strings.Join(figures, ", "))+".")
	}
	for i := range p.Hooks {
		parts = append(parts, v.hook(&p.Hooks[i]))
	}
	return sentences(parts)
}

// statText says what adding n to a figure means.
func statText(s def.Stat, n int) string {
	// From these on, the number says less than what it brings about.
	const silenced, noDetour = -5, -20
	template, number := s.Phrase(), fmt.Sprintf("%+d", n)
	switch {
	case s == def.StatHitCap, s == def.StatLure:
		number = strconv.Itoa(n)
	case s == def.StatTowerShots && n <= silenced:
		return "does not fire"
	case s == def.StatDetour && n <= noDetour:
		return "attacks any tower in its way"
	case s == def.StatDetour && n < 0:
		return "quick to attack towers in its way"
	}
	return phrase.Plural(strings.ReplaceAll(strings.ReplaceAll(template, "%s", number), "%%", "%"), abs(n))
}

// AuraText says what an enemy's aura does.
func AuraText(a *def.Aura) string {
	who := [...]string{def.AuraAllies: "Each other foe", def.AuraTowers: "Each tower", def.AuraDiver: "You"}[a.To]
	if a.Within > 0 {
		who += fmt.Sprintf(either(a.To == def.AuraDiver, ", within %d", " within %d"), a.Within)
	}
	return who + ": " + lower(cmp.Or(UnitText(&def.Passive{Stats: a.Stats}, 1), "nothing."))
}

// MoveText says what a move does besides its damage.
func MoveText(m *def.Move) string {
	v := voice{self: itself, target: you}
	parts := []string{v.describe(m.Effects), v.describe(m.After)}
	if m.Kind == def.Melee && m.Range > 1 {
		parts = append(parts, fmt.Sprintf("Strikes from %d steps.", m.Range))
	}
	if m.Leaves != nil {
		parts = append(parts, "Leaves "+m.Leaves.Name+".")
	}
	return sentences(parts)
}

// TerrainText says what a terrain does.
func TerrainText(t *def.Terrain) string {
	var parts []string
	switch {
	case t.Opaque && t.Solid:
		parts = append(parts, "Blocks the way, and shots.")
	case t.Opaque:
		parts = append(parts, "Blocks shots.")
	case t.Solid:
		parts = append(parts, "Blocks the way, but not shots.")
	}
	if t.Slow {
		parts = append(parts, "Slows enemies.")
	}
	if t.Trap {
		parts = append(parts, "Springs once, under an enemy.")
	}
	v := voice{self: itself, target: "what enters"}
	switch {
	case t.Hazard > 0 && t.Solid:
		parts = append(parts, fmt.Sprintf("Deals %d more to what is pushed against it.", t.Hazard))
	case t.Hazard > 0:
		parts = append(parts, fmt.Sprintf("Deals %d to what enters.", t.Hazard))
	}
	if t.Trap || t.Hazard > 0 {
		v.target = it
	}
	parts = append(parts, v.describe(t.Enter))
	if len(t.Ends) > 0 {
		ends := voice{self: you, target: "what stands there"}
		parts = append(parts, "Lasts "+either(t.Lasts == 1, "1 turn", fmt.Sprintf("%d turns", t.Lasts))+", then: "+ends.inline(t.Ends)+".")
	}
	return sentences(parts)
}

// sentences joins those that are not empty.
func sentences(parts []string) string {
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}

// AllyText says what an ally does.
func AllyText(e *def.Enemy) string {
	v := voice{self: itself, target: "the foe"}
	moves := make([]string, len(e.Moves))
	for i := range e.Moves {
		m := &e.Moves[i]
		clauses := v.clauses(slices.Concat(m.Effects, m.After))
		if m.Damage > 0 {
			clauses = slices.Insert(clauses, 0, fmt.Sprintf("hit for %d", m.Damage))
		}
		if moves[i] = cmp.Or(strings.Join(clauses, ", "), "rest"); m.If != nil {
			moves[i] += " " + v.condition(m.If, itself)
		}
	}
	does := "As the turn ends: " + either(e.Speed > 0, fmt.Sprintf("walk %d to the nearest foe, ", e.Speed), "") + strings.Join(moves, "; next time, ") + "."
	if e.Speed == 0 && !slices.ContainsFunc(moves, func(move string) bool { return move != "rest" }) {
		does = ""
	}
	return sentences([]string{does, UnitText(&e.Passive, 1)})
}
