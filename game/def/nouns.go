package def

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// These name the units in a generated sentence, and say what must hold of them.

// object names whom the effect happens to, or nobody where that goes without saying.
func (s speech) object() string {
	switch {
	case s.obvious():
		return ""
	case s.again():
		return "them"
	default:
		return s.noun()
	}
}

// obvious reports whether this is a plain blow at the enemy that a card is aimed at.
func (s speech) obvious() bool {
	return s.aim == TargetEnemy && s.Whom() == ToTarget &&
		slices.Contains([]Verb{DoDamage, DoPush, DoPull, DoApply, DoCleanse}, s.Do)
}

// again reports whether the last effect picked the same group, and left it where it was.
func (s speech) again() bool {
	return s.before != nil && s.many() && !s.before.Do.Is(Moves) && s.sameNoun()
}

func (s speech) sameNoun() bool {
	return speech{Effect: s.before, Voice: s.Voice}.noun() == speech{Effect: s.Effect, Voice: s.Voice}.noun()
}

// many reports whether the effect can pick more than one unit.
func (s speech) many() bool {
	return !s.Whom().Single() && !s.Whom().Nearest()
}

// filters reports whether the condition chooses among a group, and so is told with its name.
func (s speech) filters() bool {
	return s.If != nil && s.If.Is != IsAtLeast && s.Do != DoWhen && s.many()
}

// mine reports whether the effect happens to the diver.
func (s speech) mine() bool { return s.noun() == you }

// own reports whether the effect happens to the speaker, and so needs no object.
func (s speech) own() bool { return s.Whom() == ToSelf || s.noun() == s.Self }

// subject names whom the effect's condition is about.
func (s speech) subject() string {
	switch who := s.Whom(); {
	case s.mine():
		return you
	case who == ToDefault || who == ToTarget && (s.Do == DoWhen || s.aim == TargetTile):
		return s.focus()
	default:
		return it
	}
}

func (s speech) noun() string {
	switch s.Whom() {
	case ToDefault:
		return ""
	case ToTarget:
		return s.Target
	case ToSelf:
		return s.Self
	case ToSource:
		return cmp.Or(s.source, theTower)
	case ToDiver:
		return you
	case ToEnemies:
		return s.group("foes", "")
	case ToTowers:
		return s.group("towers", "")
	case ToKin:
		return s.narrow("each "+cmp.Or(s.Kin, "like tower"), s.place())
	case ToAllies:
		return s.group("allies", "")
	case ToOthers:
		return s.group("other units", "")
	case ToLine:
		return s.group("foes", " in the line")
	case ToReached:
		return s.group("foes", " in "+s.reach())
	case ToNearestEnemy:
		return s.nearest("foe")
	default:
		return s.nearest("tower")
	}
}

func (s speech) reach() string {
	switch {
	case s.Self != you, s.aim == TargetTower:
		return "its reach"
	case s.Kin != "":
		return s.Kin + " reach"
	default:
		return "tower reach"
	}
}

func (s speech) nearest(name string) string {
	if centre := s.centre(); centre != "" && s.Within == 0 {
		return "the " + name + " nearest " + centre
	}
	return "the nearest " + name + s.place()
}

func (s speech) group(name, where string) string {
	switch {
	case s.Within == 1 && s.centre() == "":
		return s.narrow(strings.Replace("adjacent "+name, "adjacent other", "other adjacent", 1), where)
	case s.Around == ToTarget && s.Within > 0 && s.before != nil && s.before.Do == s.Do && s.before.Whom() == ToTarget:
		return s.narrow("other "+name, where+s.place())
	case s.Within == 0 && where == "" && !s.filters():
		return "all " + name + s.place()
	default:
		return s.narrow(name, where+s.place())
	}
}

// narrow adds to a group's name where it stands, and what the condition asks of it.
func (s speech) narrow(name, where string) string {
	if !s.filters() {
		return name + where
	}
	c := s.If
	switch state := c.state(); {
	case c.Is == IsHas && c.Not:
		return name + where + " without " + state
	case c.Is == IsHas:
		return name + where + " with " + state
	case c.Not:
		return name + where + " not " + state
	case strings.Contains(state+name, " "):
		return name + where + " if " + state
	default:
		return state + " " + name + where
	}
}

// centre names what distances are counted from, unless that is the speaker.
func (s speech) centre() string {
	switch {
	case s.Around == ToTarget && s.Target != s.Self:
		return s.Target
	case s.Around == ToDiver && s.Self != you:
		return you
	case s.Around == ToSource && s.source != s.Self:
		return cmp.Or(s.source, theTower)
	default:
		return ""
	}
}

func (s speech) place() string {
	switch centre := s.centre(); {
	case s.Within == 0 && centre != "" && s.Around == ToTarget && s.many() && !s.Do.Is(Shoves):
		return " except " + centre
	case s.Within == 0:
		return ""
	case centre == "":
		return fmt.Sprintf(" within %d", s.Within)
	case s.Within == 1:
		return " beside " + centre
	default:
		return fmt.Sprintf(" within %d of %s", s.Within, centre)
	}
}

// distance says how near a single unit must be.
func (s speech) distance() string {
	if s.Within == 0 || !s.Whom().Single() {
		return ""
	}
	return " (if" + s.place() + ")"
}

// Describe says when the condition holds of the diver.
func (c *Condition) Describe() string { return c.of(you, DiverVoice) }

// of says when the condition holds of a subject.
func (c *Condition) of(subject string, v Voice) string {
	if c.Is == IsAtLeast {
		return c.atLeast(subject, v)
	}
	is, has := " is ", " has "
	switch subject {
	case you:
		is, has = " are ", " have "
	case itself:
		subject = it
	}
	if c.Is == IsHas {
		is = has
	}
	if c.Not {
		return "unless " + subject + is + c.state()
	}
	return "if " + subject + is + c.state()
}

// state says what a unit must be, or which status it must have.
func (c *Condition) state() string {
	switch {
	case c.Is == IsHas && c.Status != nil:
		return c.Status.Name
	case c.Is == IsNear && c.Amount == 1:
		return "beside you"
	case c.Is == IsTagged && c.Tag != nil:
		return strings.ReplaceAll(c.Is.Spec().phrase, "{tag}", c.Tag.Name)
	default:
		return strings.ReplaceAll(c.Is.Spec().phrase, "{n}", strconv.Itoa(c.Amount))
	}
}

func (c *Condition) atLeast(subject string, v Voice) string {
	what := plural(c.Count.phrase(v, c.Status, subject), 0)
	switch {
	case !c.Not:
		return fmt.Sprintf("with %d+ %s", c.Amount, what)
	case c.Amount != 1:
		return fmt.Sprintf("with under %d %s", c.Amount, what)
	case c.Count == CountMoved:
		return "if you have not moved"
	default:
		return "with no " + what
	}
}
