package load

import (
	"database/sql"
	"testing"
	"time"
)

// database is PostgreSQL, with the id of its first process.
type database struct {
	b   *testing.B
	db  *sql.DB
	pid int
}

func (d *database) number(query string) (n float64) {
	must(d.b, d.db.QueryRow(query).Scan(&n))
	return n
}

// watch returns a function that reports what the database has done since, for so many saves.
func (d *database) watch() (report func(saves float64)) {
	if d == nil {
		return func(float64) {}
	}
	const logged, written = `SELECT pg_current_wal_lsn() - '0/0'`, `SELECT sum(writes) FROM lodefall.players`
	began, cpu, bytes, writes := time.Now(), cpuSeconds(d.pid), d.number(logged), d.number(written)
	return func(saves float64) {
		seconds := time.Since(began).Seconds()
		d.b.ReportMetric(100*(cpuSeconds(d.pid)-cpu)/seconds, "%cpu-database")
		d.b.ReportMetric((d.number(written)-writes)/seconds, "writes/s")
		d.b.ReportMetric((d.number(logged)-bytes)/saves/1000, "KB-WAL/save")
		d.b.ReportMetric(d.number(`SELECT count(*) FROM pg_stat_activity WHERE application_name = 'lodefall'`), "connections")
	}
}
