package fight

import (
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/lists"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/aim"
	"lodefall/tui/internal/board"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/screen"
)

// free is the mode in which arrows step and nothing is being aimed.
type free struct {
	*fight
	// pointed is the tile under the mouse, if there is anything on it to explain.
	pointed *def.Pos
	// walked is the battle after walking there, if that can be done this turn.
	walked *view.Battle
}

// directCommands are the actions that are a command and nothing more.
var directCommands = map[keys.Action]command.Do{
	keys.Salve: command.Drink, keys.Undo: command.Undo, keys.Gather: command.Gather, keys.EndTurn: command.EndTurn,
}

func (m *free) key(action keys.Action) {
	m.pointed, m.walked = nil, nil
	if dir, ok := aim.Direction(action); ok {
		m.step(dir)
		return
	}
	if _, ok := action.Pick(); ok {
		m.toHand(screen.KeyMsg{Action: action})
		return
	}
	if do, ok := directCommands[action]; ok {
		m.ctx.Apply(command.Command{Do: do})
		return
	}
	switch action {
	case keys.Build:
		m.aimBuild(m.firstAffordable())
	case keys.Dash:
		m.aimDash()
	case keys.DashUp, keys.DashRight, keys.DashDown, keys.DashLeft:
		m.dashFar(def.Dirs[action-keys.DashUp])
	case keys.Upgrade:
		m.aimTower(command.Upgrade)
	case keys.Scrap:
		m.aimTower(command.Scrap)
	case keys.ToPortal:
		m.goTo(command.ToPortal)
	case keys.ToLift:
		m.goTo(command.ToLift)
	case keys.Confirm:
		m.offerExit()
		m.explainShutExit()
	case keys.Look:
		m.startLooking()
	case keys.Hint:
		m.hint()
	case keys.Log:
		m.openLog()
	case keys.Skip:
		m.offerSkip()
	case keys.Back:
		m.ctx.Open(screen.PagePause)
	default:
	}
}

func (m *free) click(tag canvas.Tag) {
	m.pointed, m.walked = nil, nil
	at, isTile := aim.Tile(tag)
	switch u := m.battle().UnitAt(at); {
	case tag.Kind == canvas.KindCard && m.battle().Calm && tag.N < len(m.tasks()):
		m.key(m.tasks()[tag.N].action)
	case tag.Kind == canvas.KindCard:
		m.pickCard(tag.N)
	case !isTile:
	case u == nil:
		m.walkTo(at)
	case u.Tower != nil:
		m.openTower(u)
	case u.Role == view.RoleDiver && m.underfoot() != nil:
		m.offerExit()
	default:
		m.mode = &looking{fight: m.fight, at: at}
	}
}

// hover explains the tile under the mouse, and forecasts the walk to it.
func (m *free) hover(tag canvas.Tag) {
	if m.pointed != nil {
		m.ctx.Say()
	}
	m.pointed, m.walked = nil, nil
	at, ok := aim.Tile(tag)
	if !ok {
		return
	}
	terms := present.ExplainTile(m.battle(), at)
	if m.walked = m.previewWalk(at); len(terms) > 0 || m.walked != nil {
		m.pointed = &at
		m.ctx.Say(board.TermSpans(m.ctx.Theme, terms...)...)
	}
}

func (m *free) addTo(frame *board.Frame) {
	th, b := m.ctx.Theme, m.battle()
	if b.Calm {
		frame.Tray = m.fullWidthTray(-1, m.taskCards)
	}
	frame.Cursor, frame.Preview = m.pointed, m.walked
	if m.walked == nil {
		frame.Button = m.ctx.KeyButton(keys.EndTurn, "End turn")
		frame.Button.Focused = b.Energy == 0 && !slices.ContainsFunc(b.Hand, func(card view.Card) bool { return card.Refusal == "" })
	}
	switch exit := m.underfoot(); {
	case exit != nil && exit.Kind == view.Portal:
		m.tip = m.words(th.Portal, "You stand on the portal. Press {confirm} to see where it leads.")
	case exit != nil && m.ctx.View.Run.Mode == view.ModeReplay:
		m.tip = m.words(th.Lift, "You stand on a lift. Press {confirm} to leave by it.")
	case exit != nil:
		m.tip = m.words(th.Lift, "You stand on a lift. Press {confirm} to see what it would bank.")
	case m.arriving():
		m.teach(present.Goal(b.Victory, b.Rounds) + " to open the portal. {look} explains the board" + m.hintOffer())
	default:
		if tip := m.firstTip(); tip != "" {
			m.teach(tip)
		}
	}
}

// arriving reports whether a dive's first battle has only just begun.
func (m *free) arriving() bool {
	run := m.ctx.View.Run
	return run.Diving && run.Depth == 0 && m.battle().Turn == 1 && !m.acted
}

func (m *free) help() []keys.Entry {
	b := m.battle()
	line := make([]keys.Entry, 0, 20)
	if m.underfoot() != nil {
		line = append(line, keys.Confirm.As("exit"))
	}
	if b.Calm {
		return append(line, keys.Moves("walk"), keys.Gather.As("loot"), keys.ToPortal.As("portal"),
			keys.ToLift.As("lift"), keys.EndTurn.As("wait"), keys.Look.Entry(), keys.Undo.Entry(), keys.Log.Entry())
	}
	offer := func(possible bool, entry keys.Entry) {
		if possible {
			line = append(line, entry)
		}
	}
	towers := lists.Filter(b.Units, func(u view.Unit) bool { return u.Tower != nil })
	room := b.TowerLimit == 0 || len(towers) < b.TowerLimit
	// Going and undoing are always there, or every step would redraw the line.
	line = append(line, keys.Moves("go"))
	if slices.ContainsFunc(b.Hand, func(c view.Card) bool { return c.Refusal == "" }) {
		line = append(line, m.hand.Keys().Line...)
	}
	line = append(line, keys.EndTurn.Entry())
	offer(m.ctx.View.Lesson != nil, keys.Skip.As("skip lessons"))
	offer(room && affordsTower(b), keys.Build.Entry())
	offer(m.diver().Health+b.SalveHeal <= m.diver().MaxHealth && allows(m.ctx, command.Drink), keys.Salve.Entry())
	early := present.Early(m.ctx.View.Run, 0)
	offer(!early && slices.ContainsFunc(towers, func(u view.Unit) bool {
		return !m.ctx.Host.Check(command.Command{Do: command.Upgrade, At: u.At}).Refused()
	}), keys.Upgrade.As("upgrade"))
	offer(b.DashIn == 0 && present.KnowsDash(&m.ctx.View), keys.Dash.Entry())
	line = append(line, keys.Undo.Entry(), keys.Look.Entry())
	offer(m.ctx.Host.Hintable(), keys.Hint.As("hint"))
	offer(m.ctx.Keys.Key(keys.Plans) != "", keys.Plans.As("paths"))
	offer(!early && len(towers) > 0, keys.Scrap.As("scrap"))
	return append(line, keys.Log.Entry())
}
