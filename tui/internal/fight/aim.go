package fight

import (
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/aim"
	"lodefall/tui/internal/board"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
)

// aiming is the mode while the cursor is out. The hand aims its cards; towers and the dash are aimed here.
type aiming struct{ *fight }

// toHand gives the hand a key or a click, and follows it into or out of aiming.
func (f *fight) toHand(msg tea.Msg) {
	if f.hand.Update(msg); f.cursor.Base.Do == command.None {
		f.resetMode()
	} else {
		f.mode = aiming{f}
	}
}

// pickCard picks the card with a number, as its key would.
func (f *fight) pickCard(number int) {
	f.toHand(screen.ClickMsg{Tag: canvas.Tag{Kind: canvas.KindCard, N: number}})
}

func (f *fight) startAiming(base command.Command, moves []command.Command) {
	f.cursor, f.mode = aim.New(f.ctx, base, moves), aiming{f}
	f.cursor.Describe()
}

func (f *fight) firstAffordable() int {
	if builds := f.legal(command.Build); len(builds) > 0 {
		return builds[0].Index
	}
	return 0
}

// aimBuild selects a design. One that cannot be built is selected too, to be read.
func (f *fight) aimBuild(index int) {
	base := command.Command{Do: command.Build, Index: index, At: f.diver().At}
	if index >= len(f.battle().Designs) || f.battle().Calm {
		f.ctx.Warn(aim.Refusal(f.ctx, base))
		return
	}
	f.startAiming(base, slices.DeleteFunc(f.legal(command.Build), func(cmd command.Command) bool { return cmd.Index != index }))
}

func (f *fight) aimDash() {
	base := command.Command{Do: command.Dash}
	if moves := f.legal(command.Dash); len(moves) > 0 {
		f.startAiming(base, moves)
	} else {
		f.ctx.Warn(aim.Refusal(f.ctx, base))
	}
}

// dashFar dashes as far as it can in a direction.
func (f *fight) dashFar(dir def.Dir) {
	f.ctx.Apply(command.Command{Do: command.Dash, Dir: dir})
}

// aimTower chooses a tower to upgrade or to scrap. The only one that can be upgraded needs no choosing.
func (f *fight) aimTower(do command.Do) {
	tower := slices.IndexFunc(f.battle().Units, func(u view.Unit) bool { return u.Tower != nil })
	switch moves := f.legal(do); {
	case len(moves) == 1 && do == command.Upgrade:
		f.ctx.Apply(moves[0])
	case len(moves) > 0:
		f.startAiming(command.Command{Do: do}, moves)
	case tower < 0:
		f.ctx.Warn("You have no tower yet")
	default:
		f.ctx.Warn(aim.Refusal(f.ctx, command.Command{Do: do, At: f.battle().Units[tower].At}))
	}
}

func (m aiming) commit() {
	switch o := m.cursor.Chosen(); {
	case m.cursor.Base.Do == command.Play:
		m.toHand(screen.KeyMsg{Action: keys.Confirm})
	case o == nil:
		m.cursor.Describe()
	default:
		m.ctx.Apply(o.Move)
	}
}

// aimKeys holds the key that began each kind of aim, which also ends it.
var aimKeys = map[keys.Action]command.Do{keys.Dash: command.Dash, keys.Upgrade: command.Upgrade, keys.Scrap: command.Scrap}

func (m aiming) key(action keys.Action) {
	base := m.cursor.Base
	index, digit := action.Pick()
	steers := action == keys.None || m.cursor.Steers(action)
	switch {
	case base.Do == command.Play && (steers || digit || action == keys.Confirm || action == keys.Back):
		m.toHand(screen.KeyMsg{Action: action})
	case steers:
		m.cursor.Steer(action)
	case action == keys.Confirm || aimKeys[action] == base.Do:
		m.commit()
	case action == keys.Back || action == keys.Undo:
		m.resetMode()
	case digit && base.Do == command.Build:
		m.aimBuild(index)
	case digit:
		m.pickCard(index)
	case action == keys.Build && base.Do == command.Build:
		m.aimBuild((base.Index + 1) % len(m.battle().Designs))
	default:
		m.resetMode()
		m.mode.key(action)
	}
}

func (m aiming) click(tag canvas.Tag) {
	switch at, isTile := aim.Tile(tag); {
	case tag.Kind == canvas.KindCard && m.cursor.Base.Do == command.Build:
		m.aimBuild(tag.N)
	case tag.Kind == canvas.KindCard:
		m.pickCard(tag.N)
	case !isTile:
	case m.cursor.Chosen() == nil:
		m.resetMode()
	case m.cursor.Point(tag) || !m.cursor.Targeted():
		m.ctx.Say()
		m.commit()
	case m.cursor.Base.Do == command.Dash:
		m.ctx.Warn("A dash ends on one of the lit tiles")
	default:
		cmd := m.cursor.Base
		cmd.At = at
		m.ctx.Warn(aim.Refusal(m.ctx, cmd))
	}
}

func (m aiming) hover(tag canvas.Tag) { m.cursor.Point(tag) }

func (m aiming) addTo(frame *board.Frame) {
	th, chosen := m.ctx.Theme, m.cursor.Chosen()
	if base := m.cursor.Base; base.Do == command.Build {
		frame.Tray = m.fullWidthTray(base.Index, func() []widget.Card { return designCards(th, m.battle(), base.Index) })
	}
	if chosen == nil {
		return
	}
	frame.Preview = chosen.After
	m.teach(m.question())
	frame.Button = m.ctx.KeyButton(keys.Back, "Cancel")
	if m.cursor.Targeted() {
		frame.Cursor = &chosen.At
		for _, o := range m.cursor.Options {
			if frame.Lit = append(frame.Lit, o.At); o.Behind {
				frame.Behind = append(frame.Behind, o.At)
			}
		}
	}
}

// question says what is being chosen.
func (m aiming) question() string {
	switch b := m.battle(); {
	case m.cursor.Base.Do == command.Build:
		return "Where? From behind an enemy (✶), a tower hits far harder. {confirm} builds."
	case m.cursor.Base.Do == command.Dash:
		return "Dash where? An arrow aims, and {confirm} goes. {dash_right} dashes at once."
	case m.cursor.Base.Do == command.Upgrade:
		return "Upgrade which tower? {confirm} pays."
	case m.cursor.Base.Do == command.Scrap:
		return "Scrap which tower? {confirm} takes it down."
	case len(m.cursor.Options) > 1:
		return fmt.Sprintf("Aim at which? {confirm} or {pick%d} again plays it.", m.cards.Number(m.cursor.Base.Index)+1)
	default:
		return fmt.Sprintf("{confirm} or {pick%d} again plays it, for %s.", m.cards.Number(m.cursor.Base.Index)+1, b.Hand[m.cursor.Base.Index].Price())
	}
}

func (m aiming) help() (line []keys.Entry) {
	do, options, next := m.cursor.Base.Do, len(m.cursor.Options), "next best"
	switch do {
	case command.Play:
		return m.hand.Keys().Line
	case command.Build:
		next = "next tile"
	default:
	}
	if options > 0 {
		line = append(line, keys.Confirm.As(do.String()))
	}
	if options > 1 {
		line = append(line, keys.Moves("aim"), keys.Next.As(next))
	}
	if do == command.Build {
		line = append(line, keys.Picks(len(m.battle().Designs), "design"))
	}
	return append(line, keys.Back.As("cancel"))
}
