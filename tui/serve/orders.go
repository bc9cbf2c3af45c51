package serve

import (
	"slices"
	"time"

	"lodefall/game/lists"
	"lodefall/tui/serve/admin"
)

// obey does this server's part of what the operator has asked for.
func (s *Server) obey(order admin.Order) []admin.Session {
	concerned := s.roster.connections()
	if order.Target != (admin.Target{}) {
		concerned = slices.DeleteFunc(concerned, func(c *connection) bool { return !order.Target.Covers(c.id, c.ip) })
	}
	if order.Do != admin.Players {
		s.config.Log.Info("admin", "do", order.Do, "target", order.Target.String(), "text", order.Text)
	}
	switch order.Do {
	case admin.Ban, admin.Unban:
		concerned = s.enforceBans()
	case admin.Kick:
		for _, c := range concerned {
			c.end(errKicked(order.Text))
		}
	case admin.Rename:
		for _, c := range concerned {
			c.player.share.rename(order.Text)
			c.bulletin.redraw()
		}
	case admin.Say:
		for _, c := range concerned {
			c.bulletin.post("From the operator: "+order.Text, bulletinLength)
		}
	default:
	}
	return lists.Map(concerned, (*connection).session)
}

func (c *connection) session() admin.Session {
	return admin.Session{
		Player: c.player.share.shownAs(c.id), Address: c.ip.String(), Server: c.name, Since: c.since.UTC().Truncate(time.Second),
	}
}
