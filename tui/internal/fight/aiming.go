package fight

import (
	"fmt"
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/board"
	"lodefall/tui/internal/keys"
)

// aiming is the mode in which one of several like commands is being chosen: a
// card's target, a tower's place, the end of a dash.
type aiming struct {
	*fight
	// base is the command without its target.
	base command.Command
	// options holds the best guess first. Where there are none, refusal says why.
	options []option
	chosen  int
	refusal string
	// steered is set once the player has moved off the best guess.
	steered bool
}

// option is a legal command, with its preview.
type option struct {
	cmd   command.Command
	at    def.Pos
	after *view.Battle
	merit int
}

func (m *aiming) start() {
	m.mode = m
	m.tell()
}

// tell says what the chosen option would do.
func (m *aiming) tell() {
	if len(m.options) == 0 {
		m.ctx.Warn(m.refusal)
		return
	}
	told := changes(m.ctx.Theme, m.battle(), m.options[m.chosen].after)
	if len(told) == 0 && m.base.Do == command.Play {
		if tower := m.battle().Hand[m.base.Index].Signature; tower != "" {
			m.ctx.Warn("No unit would be affected. This card goes with your " + tower + " towers.")
			return
		}
	}
	m.ctx.Say(told...)
}

// targeted reports whether the options stand on tiles.
func (m *aiming) targeted() bool {
	return len(m.options) > 0 && (m.base.Do != command.Play || m.battle().Hand[m.base.Index].Target != def.TargetNone)
}

func (m *aiming) commit() {
	if len(m.options) == 0 {
		m.tell()
		return
	}
	if m.ctx.Apply(m.options[m.chosen].cmd) {
		m.rest()
	}
}

// again holds the key that began each kind of aim, which also ends it.
var again = map[keys.Action]command.Do{keys.Dash: command.Dash, keys.Upgrade: command.Upgrade, keys.Scrap: command.Scrap}

func (m *aiming) key(action keys.Action) {
	n := max(len(m.options), 1)
	dir, arrow := direction(action)
	index, digit := action.Pick()
	switch {
	case action == keys.Confirm || again[action] == m.base.Do:
		m.commit()
	case action == keys.Back || action == keys.Undo:
		m.rest()
	case digit:
		m.pick(index)
	case action == keys.Build && m.base.Do == command.Build:
		m.aimBuild((m.base.Index + 1) % len(m.battle().Designs))
	case action == keys.Next:
		m.point((m.chosen + 1) % n)
	case action == keys.Previous:
		m.point((m.chosen + n - 1) % n)
	case arrow && m.targeted():
		m.point(m.toward(dir))
	case action == keys.None:
		m.tell()
	default:
		m.rest()
		m.mode.key(action)
	}
}

// pick takes a digit or a click on the tray: the second on the same card plays it.
func (m *aiming) pick(index int) {
	switch {
	case index == m.base.Index && (m.base.Do == command.Play || m.base.Do == command.Build):
		m.commit()
	case m.base.Do == command.Build:
		m.aimBuild(index)
	default:
		m.aimCard(index)
	}
}

func (m *aiming) point(index int) {
	m.chosen, m.steered = index, true
	m.tell()
}

// toward returns the option that an arrow leads to: the nearest that way or,
// for a dash, the longest. Only a dash that the player aimed is shortened by the opposite arrow.
func (m *aiming) toward(dir def.Dir) int {
	now := m.options[m.chosen]
	best, least := m.chosen, 0
	for i, o := range m.options {
		cost := detour(now.at, o.at, dir)
		if m.base.Do == command.Dash && (!m.steered || dir != now.cmd.Dir.Opposite() || m.diver().At.Distance(now.at) == 1) {
			cost = 0
			if o.cmd.Dir == dir {
				cost = def.MaxWidth - m.diver().At.Distance(o.at)
			}
		}
		if cost > 0 && (least == 0 || cost < least) {
			best, least = i, cost
		}
	}
	return best
}

// detour measures how far a tile lies in a direction, straying counting for
// more. It is zero if the tile does not lie that way.
func detour(from, to def.Pos, dir def.Dir) int {
	dx, dy := from.Delta(to)
	ux, uy := from.Delta(from.Step(dir))
	along := dx*ux + dy*uy
	if along <= 0 {
		return 0
	}
	return along + 3*(from.Distance(to)-along)
}

func (m *aiming) optionAt(at def.Pos) int {
	return slices.IndexFunc(m.options, func(o option) bool { return m.targeted() && o.at == at })
}

func (m *aiming) click(tag canvas.Tag) {
	at, isTile := tileOf(tag)
	switch i := m.optionAt(at); {
	case tag.Kind == canvas.KindCard:
		m.pick(tag.N)
	case !isTile:
	case i >= 0:
		m.chosen = i
		m.commit()
	case len(m.options) == 0:
		m.rest()
	case !m.targeted():
		m.commit()
	case m.base.Do == command.Dash:
		m.ctx.Warn("A dash ends on one of the lit tiles")
	default:
		cmd := m.base
		cmd.At = at
		m.ctx.Warn(m.fight.refusal(cmd))
	}
}

func (m *aiming) hover(tag canvas.Tag) {
	if at, ok := tileOf(tag); ok && m.optionAt(at) >= 0 {
		m.point(m.optionAt(at))
	}
}

func (m *aiming) dress(scene *board.Scene) {
	th, b := m.ctx.Theme, m.battle()
	switch m.base.Do {
	case command.Play:
		scene.Tray = board.Hand(th, b, m.base.Index)
	case command.Build:
		scene.Tray, scene.Spread = designCards(th, b, m.base.Index), true
	default:
	}
	if len(m.options) == 0 {
		return
	}
	scene.Preview = m.options[m.chosen].after
	scene.Message = m.words(th.Text, m.question())
	scene.Button = m.button(keys.Back, "Cancel")
	if m.targeted() {
		scene.Cursor = &m.options[m.chosen].at
		for _, o := range m.options {
			scene.Lit = append(scene.Lit, o.at)
		}
	}
}

// question says what is being chosen.
func (m *aiming) question() string {
	switch b := m.battle(); {
	case m.base.Do == command.Build:
		return "Where? A tower crits what stands between it and you. {confirm} builds."
	case m.base.Do == command.Dash:
		return "Dash where? An arrow aims, its opposite shortens, and {confirm} goes."
	case m.base.Do == command.Upgrade:
		return "Upgrade which tower? {confirm} pays."
	case m.base.Do == command.Scrap:
		return "Scrap which tower? {confirm} takes it down."
	case len(m.options) > 1:
		return fmt.Sprintf("Aim at which? {confirm} or {pick%d} again plays it.", m.base.Index+1)
	default:
		return fmt.Sprintf("{confirm} or {pick%d} again plays it, for %d energy.", m.base.Index+1, b.Hand[m.base.Index].Cost)
	}
}

func (m *aiming) help() []keys.Entry {
	var line []keys.Entry
	if len(m.options) > 0 {
		line = append(line, keys.Confirm.As(m.base.Do.String()))
	}
	if len(m.options) > 1 {
		line = append(line, keys.Moves("aim"), keys.Next.As("next best"))
	}
	if b := m.battle(); m.base.Do == command.Build {
		line = append(line, keys.Picks(len(b.Designs), "design"))
	} else if m.base.Do == command.Play {
		line = append(line, keys.Picks(len(b.Hand), "card"))
	}
	return append(line, keys.Back.As("cancel"))
}
