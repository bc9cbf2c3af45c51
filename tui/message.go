package tui

import (
	"strings"
	"time"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/face"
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
	// heard holds events until their playback has ended.
	heard []event.Event
}

// dismiss clears what the player has had time to read.
func (l *lines) dismiss(now time.Time, scripted bool) {
	if len(l.notes) > 0 && l.said == nil && (scripted || now.Sub(l.since) >= noteLength) {
		l.notes, l.since = l.notes[1:], now
	}
	l.said = nil
}

// announce shows what the events that have been played mean beyond their own screen.
func (m *model) announce() {
	l, run := &m.lines, m.view.Run
	var news []string
	for _, e := range l.heard {
		switch e.Kind {
		case event.Novelty, event.Unlocked:
			m.note(e)
		case event.LiftClosed:
			m.hud.alarm(&m.ctx)
		case event.Won:
			if run != nil && run.Track[run.Floor-1].Type == def.FloorBoss {
				m.shower = m.ctx.Clock.Start(showerLength)
			}
		case event.RunEnded:
			m.Cue()
		case event.Gained, event.Lost, event.Pocketed, event.SkillsChanged:
			news = append(news, e.String())
		default:
		}
	}
	l.heard = nil
	m.hud.follow(&m.ctx)
	switch v := m.view; {
	case l.said != nil:
	case v.Result != nil && v.Result.Error != "" && m.ctx.Host.LogPath() != "":
		m.ctx.Warn("The log is at " + m.ctx.Host.LogPath())
	case len(news) > 0 && len(l.notes) == 0 && v.Battle == nil && v.Screen != view.ScreenResult && v.Event == nil:
		m.Say(face.Prose(m.ctx.Theme, strings.Join(news, " "))...)
	}
}

func (m *model) note(e event.Event) {
	if len(m.lines.notes) == 0 {
		m.lines.since = m.last
	}
	if e.Kind == event.Unlocked {
		m.Cue()
	}
	// A result lists its own achievements.
	if e.Kind == event.Novelty || m.view.Result == nil {
		m.lines.notes = append(m.lines.notes, e)
	}
}

// message returns the most pressing thing to say, and the tint behind it.
func (m *model) message() ([]theme.Span, theme.Style) {
	th := m.ctx.Theme
	if m.lines.said != nil {
		return m.lines.said, theme.Style{}
	}
	if hint := m.buffer.ZoneAt(m.pointer.x, m.pointer.y).Hint; m.pointer.shown && hint != "" {
		return face.Prose(th, hint), theme.Style{}
	}
	if err := m.ctx.Host.SaveErr(); err != nil {
		return []theme.Span{th.Danger.Span("Not saved: "), th.Text.Span(err.Error())}, th.Wash(th.Danger, 0.15)
	}
	if m.place.title && len(m.overlays) == 0 {
		if err := m.ctx.Host.ProfileErr(); err != nil {
			return []theme.Span{th.Warning.Span(err.Error())}, theme.Style{}
		}
		if m.options.Notice != "" {
			return []theme.Span{th.Text.Span(m.options.Notice)}, th.Wash(th.Accent, 0.15)
		}
	}
	if len(m.lines.notes) == 0 {
		return nil, theme.Style{}
	}
	note := m.lines.notes[0]
	if note.Kind == event.Unlocked {
		return []theme.Span{th.Gold.Bold().Span("★ Achievement: " + note.Name + ". "), th.Text.Span(note.Text)}, th.Wash(th.Gold, 0.15)
	}
	return []theme.Span{th.Accent.Bold().Span("» "), th.Text.Span(note.Text)}, th.Wash(th.Accent, 0.15)
}

// drawMessage draws the message on the last rows of c.
func (m *model) drawMessage(c canvas.Canvas) {
	spans, tint := m.message()
	if len(spans) == 0 {
		return
	}
	_, band := c.SplitY(-min(max(len(canvas.WrapSpans(c.W()-2, spans...)), 1), messageRows))
	band.Clear(tint)
	band.Inset(1, 0).Paragraph(0, canvas.Left, spans...)
}
