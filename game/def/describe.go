package def

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

// Describe says what the card does. Stats are the diver's, or nil outside a battle.
func (c *Card) Describe(stats *Stats) string {
	voice := Voice{Self: you, Stats: stats, card: c, aim: c.Target, source: you}
	if c.Target != TargetNone {
		voice.Target = it // Aim names it
	}
	if c.Muzzle != nil {
		voice.Kin = c.Muzzle.Name
	}
	parts := []string{c.Effects.Describe(voice)}
	if c.Unplayable {
		parts = append(parts, "Unplayable.")
	}
	if c.Retain {
		parts = append(parts, "Stays in hand.")
	}
	if c.Exhaust && c.Type != CardPower {
		parts = append(parts, "Once a floor.")
	}
	return sentences(parts)
}

// Aim says what the card is aimed at, or nothing if it needs no target.
func (c *Card) Aim() string {
	what := [...]string{TargetEnemy: "enemy", TargetTower: "tower", TargetUnit: "unit", TargetTile: "tile"}[c.Target]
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

// Describe says what the passive does, at the voice's rank or else at rank one.
func (p *Passive) Describe(v Voice) string {
	var figures, parts []string
	for s := range Stat(statCount) {
		if n := p.Stat(s, max(v.Rank, 1)); n != 0 {
			figures = append(figures, s.Describe(n))
		}
	}
	if len(figures) > 0 {
		parts = append(parts, upper(strings.Join(figures, ", "))+".")
	}
	for i := range p.Hooks {
		parts = append(parts, p.Hooks[i].describe(v))
	}
	return sentences(parts)
}

// Describe says what adding n to the figure means.
func (s Stat) Describe(n int) string {
	// From these on, the number says less than what it brings about.
	const silenced, noDetour = -5, -20
	phrase, number := statWords[s].phrase, fmt.Sprintf("%+d", n)
	switch {
	case s == StatHitCap:
		number = strconv.Itoa(n)
	case s == StatTowerShots && n <= silenced:
		return "does not fire"
	case s == StatDetour && n <= noDetour:
		return "attacks any tower in its way"
	case s == StatDetour && n < 0:
		return "quick to attack towers in its way"
	}
	return plural(strings.ReplaceAll(strings.ReplaceAll(phrase, "%s", number), "%%", "%"), abs(n))
}

func (h *Hook) describe(v Voice) string {
	spec := h.On.Spec()
	when := spec.diver
	if v.Self != you {
		when = cmp.Or(spec.unit, when)
	}
	if v.nested = true; spec.Actor == DiverUnit {
		v.source = you
	}
	switch h.On {
	case OnBattleStart, OnBattleEnd, OnTurnStart, OnTurnEnd:
		v.Target = v.Self
	case OnStep, OnDash, OnSalve:
		v.Target = you
	case OnHurt:
		v.Target = "the attacker"
	case OnHit, OnTowerHit, OnCrit, OnKill:
		v.Target = theTarget
	default:
	}
	if len(h.Effects.clauses(v)) == 0 {
		return ""
	}
	if h.If != nil {
		when += ", " + h.If.of(v.Target, v)
		if h.If.Is != IsAtLeast {
			v = v.named()
		}
	}
	text := when + ": " + h.Effects.inline(v)
	if h.PerTurn > 0 {
		text += " (" + times(h.PerTurn) + " a turn)"
	}
	if h.Limit > 0 {
		text += " (" + times(h.Limit) + " a floor)"
	}
	return text + "."
}

// Describe says what a move does besides its damage.
func (m *Move) Describe() string {
	voice := Voice{Self: UnitVoice.Self, Target: you}
	return sentences([]string{m.Effects.Describe(voice), m.After.Describe(voice)})
}

// Describe says what the terrain does.
func (t *Terrain) Describe() string {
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
	voice := Voice{Self: itself, Target: "what enters"}
	switch {
	case t.Hazard > 0 && t.Solid:
		parts = append(parts, fmt.Sprintf("Deals %d more to what is pushed against it.", t.Hazard))
	case t.Hazard > 0:
		parts = append(parts, fmt.Sprintf("Deals %d to what enters.", t.Hazard))
	}
	if t.Trap || t.Hazard > 0 {
		voice.Target = it
	}
	return sentences(append(parts, t.Enter.Describe(voice)))
}

// Describe says how the status wears off.
func (f Fade) Describe() string {
	return [...]string{FadeOne: "Fades by 1 a round.", FadeAll: "Lasts this round.", FadeNever: "Lasts the battle."}[f]
}

// Describe says which tiles the shape covers at a range.
func (s Shape) Describe(reach int) string {
	if s == ShapeRing {
		side := 2*reach + 1
		return fmt.Sprintf("the %d tiles around it", side*side-1)
	}
	return strings.ReplaceAll([...]string{
		ShapeLine: "a straight line {n} long", ShapeCross: "a cross, {n} each way", ShapeDiagonal: "an X, {n} each way",
		ShapeDiamond: "{n} steps, over walls", ShapeFar: "3 to {n} steps, over walls",
		ShapeCone: "a cone {n} long", ShapeBlast: "a plus shape within {n}", ShapeSpot: "one tile within {n}",
		ShapeRow: "a whole row", ShapeColumn: "a whole column",
	}[s], "{n}", strconv.Itoa(reach))
}

// Describe says whom a tower shoots when it takes so many targets.
func (p Pick) Describe(targets int) string {
	if p == PickAll {
		return "all"
	}
	which := [...]string{
		PickNearest: "nearest", PickFarthest: "farthest", PickWeakest: "weakest",
		PickStrongest: "strongest", PickFlanked: "best flanked", PickThreat: "closest to you",
	}[p]
	if targets > 1 {
		return fmt.Sprintf("the %d %s", targets, which)
	}
	return "the " + which
}

// sentences joins those that are not empty.
func sentences(parts []string) string {
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}
