package tui

import (
	"slices"
	"strings"
	"time"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/devtools"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/screen"
	"lodefall/tui/theme"
)

const (
	// noteLength is how long a note stays at the least, however fast the keys come.
	noteLength   = 2500 * time.Millisecond
	showerLength = 2 * time.Second
	// messageRows is how far a long message grows upwards, over the screen.
	messageRows = 3
)

// lines is what the message line has to say.
type lines struct {
	// said lasts until the next key.
	said []theme.Span
	// notes are shown one after another: achievements, and things met for the first time.
	notes []event.Event
	since time.Time // when the first note appeared
	// pending holds events until their playback has ended.
	pending []event.Event
}

// dismiss clears what the player has had time to read.
func (l *lines) dismiss(now time.Time, scripted bool) {
	if len(l.notes) > 0 && l.said == nil && (scripted || now.Sub(l.since) >= noteLength) {
		l.notes, l.since = l.notes[1:], now
	}
	l.said = nil
}

// moveOn drops the notes that are about a floor that has been left. A result
// lists its own achievements, so those go too.
func (l *lines) moveOn(ended bool) {
	l.notes = slices.DeleteFunc(l.notes, func(e event.Event) bool { return ended || e.Kind == event.Novelty })
}

// announce shows what the events that have been played mean beyond their own screen.
func (m *root) announce() {
	l, run := &m.lines, m.view.Run
	var news []string
	for _, e := range l.pending {
		switch e.Kind {
		case event.Novelty, event.Unlocked:
			m.note(e)
		case event.LiftClosed:
			m.hud.Update(e)
		case event.Won:
			if run != nil && run.Track[run.Floor-1].Type == def.FloorBoss {
				m.shower = m.ctx.Clock.Start(showerLength)
			}
		case event.RunEnded:
			m.RingBell()
		case event.Gained, event.Lost, event.Pocketed, event.SkillsChanged:
			news = append(news, e.String())
		default:
		}
	}
	l.pending = nil
	m.hud.Update(screen.CaughtUpMsg{})
	switch v := &m.view; {
	case l.said != nil:
	case v.Result != nil && v.Result.Error != "" && m.ctx.Host.LogPath() != "":
		m.ctx.Warn("The log is at " + m.ctx.Host.LogPath())
	case len(news) > 0 && len(l.notes) == 0 && v.Battle == nil && v.Screen != view.ScreenResult && v.Event == nil:
		m.Say(render.Prose(m.ctx.Theme, strings.Join(news, " "))...)
	}
}

func (m *root) note(e event.Event) {
	if len(m.lines.notes) == 0 {
		m.lines.since = m.last
	}
	if e.Kind == event.Unlocked {
		m.RingBell()
	}
	if m.view.Result == nil && (e.Kind != event.Novelty || !m.ctx.Host.Settings().NoTips) {
		m.lines.notes = append(m.lines.notes, e)
	}
}

// message returns the most pressing thing to say, but for notes, and the tint behind it.
func (m *root) message() ([]theme.Span, theme.Style) {
	th := m.ctx.Theme
	if m.lines.said != nil {
		return m.lines.said, theme.Style{}
	}
	if hint := m.pointer.Hint(&m.buffer); hint != "" {
		return render.Prose(th, hint), theme.Style{}
	}
	if err := m.ctx.Host.SaveErr(); err != nil {
		return []theme.Span{th.Danger.Span(theme.GlyphFailed + " "), th.Text.Span(err.Error())}, th.Wash(th.Danger, 0.15)
	}
	if err := m.reloader.mistake; err != nil {
		return devtools.ReloadReminder(th, err), th.Wash(th.Danger, 0.15)
	}
	if m.place.title && len(m.overlays) == 0 {
		if err := m.ctx.Host.ProfileErr(); err != nil {
			return []theme.Span{th.Warning.Span(err.Error())}, theme.Style{}
		}
		if m.config.Notice != "" {
			return []theme.Span{th.Text.Span(m.config.Notice)}, th.Wash(th.Accent, 0.15)
		}
	}
	return nil, theme.Style{}
}

func noteSpans(th *theme.Theme, note event.Event) ([]theme.Span, theme.Style) {
	if note.Kind == event.Unlocked {
		return []theme.Span{th.Gold.Bold().Span("★ Achievement: " + note.Name + ". "), th.Text.Span(note.Text)}, th.Wash(th.Gold, 0.15)
	}
	return []theme.Span{th.Accent.Bold().Span("» "), th.Text.Span(note.Text)}, th.Wash(th.Accent, 0.15)
}

// drawMessage draws the message on the last rows of c.
func (m *root) drawMessage(c canvas.Canvas) {
	spans, tint := m.message()
	rows := min(max(len(canvas.WrapSpans(c.W()-2, spans...)), 1), messageRows)
	switch {
	case len(spans) > 0:
	case len(m.lines.notes) == 0:
		return
	default: // a note lingers, so it keeps to its one row and hides nothing
		spans, tint = noteSpans(c.Theme(), m.lines.notes[0])
	}
	_, band := c.SplitY(-rows)
	band.Clear(tint)
	band.Inset(1, 0).Paragraph(0, canvas.Left, spans...)
}
