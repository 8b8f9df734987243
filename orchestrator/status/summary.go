package status

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

// Summary is the report as a page for people.
func (r *Report) Summary() string {
	var page strings.Builder
	line(&page, "%s (%s) is %s: %s", r.Rollout, r.Mode, r.Phase, r.Message)
	if r.NextWindow != nil {
		line(&page, "The next window opens at %s.", r.NextWindow.Format(time.RFC3339))
	}
	r.writeWaves(&page)
	if len(r.Dormant) > 0 {
		t := newTable(&page, "DORMANT", "STATE", "REPLICAS", "DETAIL")
		for _, d := range r.Dormant {
			t.row(d.Namespace+"/"+d.Package, string(d.State), fmt.Sprint(d.Replicas), d.Message)
		}
		t.end()
	}
	if len(r.Findings) > 0 {
		page.WriteByte('\n')
		WriteFindings(&page, r.Findings)
	}
	WriteSection(&page, "Enforce would now", r.Withheld)
	WriteSection(&page, "Automatic, but not upgraded, since a Manual Subscription shares their namespace", names(r.Neighbours))
	WriteSection(&page, "Created as Automatic; set installPlanApproval: Manual in the file that they come from", names(r.Automatic))
	WriteSection(&page, "Catalogs that are known only by their PackageManifests, so that each step is taken from OLM's plan", r.Edgeless)
	var newer []string
	for _, offer := range r.Newer {
		newer = append(newer, offer.Namespace+"/"+offer.Package+" "+offer.Version)
	}
	WriteSection(&page, "Available, but newer than the lock", newer)
	WriteSection(&page, "Left on Manual approval, with no rollout to approve their plans; olmwave release NAMESPACE/PACKAGE hands one back", names(r.LeftManual))
	WriteSection(&page, "Unmanaged", r.Unmanaged)
	if r.Omitted > 0 {
		line(&page, "%d more entries are left out to keep the report small.", r.Omitted)
	}
	return page.String()
}

func names(refs []v1alpha1.PackageRef) (names []string) {
	for _, ref := range refs {
		names = append(names, ref.Namespace+"/"+ref.Package)
	}
	return names
}

func (r *Report) writeWaves(page io.Writer) {
	if len(r.Waves) == 0 {
		return
	}
	t := newTable(page, "WAVE", "NAME", "INSTALLED", "TARGET", "PHASE", "DETAIL")
	for _, w := range r.Waves {
		number, detail := fmt.Sprint(w.Wave), w.Message
		if w.Overdue {
			detail = "overdue; " + detail
		}
		if len(w.Members) == 0 || w.Overdue || w.Phase == v1alpha1.WaveSoaking {
			t.row(number, "(the wave)", "", "", string(w.Phase), detail)
		}
		for _, m := range w.Members {
			detail := m.Message
			if m.Expedited != "" {
				detail = strings.TrimSuffix("expedited: "+m.Expedited+"; "+detail, "; ")
			}
			t.row(number, m.Name(), cmp.Or(m.Installed, "-"), m.Target, string(m.Phase), detail)
		}
		compliant := w.Summarised
		for _, o := range w.Objects {
			if o.Compliant {
				compliant++
			} else {
				t.row(number, o.Name, "", "", "NonCompliant", o.Message)
			}
		}
		if compliant > 0 {
			t.row(number, fmt.Sprintf("(%d more)", compliant), "", "", string(v1alpha1.WaveCompliant), "")
		}
	}
	t.end()
}

// WriteFindings writes findings for people.
func WriteFindings(w io.Writer, findings []Finding) {
	for i, f := range findings {
		if i > 0 {
			line(w, "")
		}
		line(w, "%s %s: %s, since %s", strings.ToUpper(string(f.Severity)), f.Reason, cmp.Or(f.Subject(), "the rollout"), f.Since.UTC().Format(time.RFC3339))
		if f.Serving != "" {
			line(w, "  %s", f.Serving)
		}
		line(w, "  %s", f.Chain)
		if len(f.Blocks) > 0 {
			line(w, "  Blocks: %s", strings.Join(f.Blocks, ", "))
		}
		writeRemedy(w, f.Remedy)
	}
}

func writeRemedy(w io.Writer, r Remedy) {
	for _, part := range [][2]string{{"Remedy", r.Text}, {"Needs", string(r.Needs)}, {"Risk", r.Risk}} {
		if part[1] != "" {
			line(w, "  %s: %s", part[0], part[1])
		}
	}
	// A command that creates an object already shows all of it.
	if lines := strings.Split(strings.TrimSpace(r.YAML), "\n"); !strings.Contains(r.Text, lines[0]) {
		line(w, "  In Git:")
		for _, text := range lines {
			line(w, "    %s", text)
		}
	}
}

// WriteSection writes a titled list for people, unless it is empty.
func WriteSection(w io.Writer, title string, items []string) {
	if len(items) == 0 {
		return
	}
	line(w, "")
	line(w, "%s:", title)
	for _, item := range items {
		line(w, "  %s", item)
	}
}

// WriteTable writes a table for people, after an empty line.
func WriteTable(w io.Writer, header []string, rows [][]string) {
	t := newTable(w, header...)
	for _, cells := range rows {
		t.row(cells...)
	}
	t.end()
}

// line writes exactly one line, whatever its arguments hold.
func line(w io.Writer, format string, args ...any) {
	_, _ = fmt.Fprintln(w, Plain(fmt.Sprintf(format, args...)))
}

type table struct {
	out     io.Writer
	text    *strings.Builder
	columns *tabwriter.Writer
}

func newTable(out io.Writer, header ...string) table {
	t := table{out: out, text: &strings.Builder{}}
	t.columns = tabwriter.NewWriter(t.text, 0, 0, 2, ' ', 0)
	t.row(header...)
	return t
}

func (t table) row(cells ...string) {
	for i := range cells {
		cells[i] = Plain(cells[i])
	}
	_, _ = fmt.Fprintln(t.columns, strings.Join(cells, "\t"))
}

// end writes the table without trailing spaces, which would make YAML show the summary as one quoted line.
func (t table) end() {
	_ = t.columns.Flush() // to a strings.Builder
	line(t.out, "")
	for row := range strings.Lines(t.text.String()) {
		line(t.out, "%s", strings.TrimRight(row, " \n"))
	}
}
