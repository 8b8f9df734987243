package status

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

func largeReport(compliant, blocked int) *Report {
	r := &Report{SchemaVersion: SchemaVersion, Waves: []Wave{{Wave: 1}}}
	for i := range compliant + blocked {
		m := Member{PackageRef: v1alpha1.PackageRef{Namespace: fmt.Sprint("namespace-", i), Package: "operator"}, Phase: MemberCompliant, Transitions: make([]Transition, 8)}
		if i >= compliant {
			m.Phase, m.Message = MemberBlocked, strings.Repeat("why ", 50)
			r.Findings = append(r.Findings, Finding{Namespace: m.Namespace, Chain: m.Message})
		}
		r.Waves[0].Members = append(r.Waves[0].Members, m)
	}
	return r
}

func TestALargeReportLosesCompliantMembersFirst(t *testing.T) {
	for _, c := range []struct {
		compliant, blocked, summarised int
		omits                          bool
	}{
		{500, 10, 0, false},
		{5000, 100, 5000, false},
		{5000, 5000, 5000, true},
	} {
		whole := largeReport(c.compliant, c.blocked)
		data := whole.Data()
		if size := len(data[ReportKey]) + len(data[SummaryKey]); size > maxSize {
			t.Errorf("%+v takes %d bytes", c, size)
		}
		stored, err := Parse(data)
		if err != nil {
			t.Fatal(err)
		}
		w := stored.Waves[0]
		if w.Summarised != c.summarised || (stored.Omitted > 0) != c.omits || len(w.Members)+w.Summarised+len(stored.Findings)+stored.Omitted != c.compliant+2*c.blocked {
			t.Errorf("%+v: %d members, %d summarised, %d findings, %d omitted", c, len(w.Members), w.Summarised, len(stored.Findings), stored.Omitted)
		}
		if len(whole.Waves[0].Members[0].Transitions) != 8 {
			t.Error("the report itself was changed")
		}
	}
}

func TestOneLongCellDoesNotPadTheWholeSummary(t *testing.T) {
	r := largeReport(1500, 1)
	r.Waves[0].Objects = []Object{{Name: strings.Repeat("x", 2000)}}
	if size := len(r.Data()[SummaryKey]); size > maxSize {
		t.Errorf("the summary takes %d bytes", size)
	}
}

func TestTextFromTheClusterStaysText(t *testing.T) {
	const hostile = "a'b $(id)\n\x1b[2J\u202e"
	r := &Report{Message: hostile, Findings: []Finding{{Chain: hostile}}, Waves: []Wave{{Members: []Member{{Message: hostile}}}}}
	if summary := r.Summary(); strings.ContainsAny(summary, "\x1b\u202e") || strings.Count(summary, "$(id) ") != 3 {
		t.Errorf("summary: %q", summary)
	}
	echoed, err := exec.CommandContext(t.Context(), "sh", "-c", Command("printf", "%s|", hostile, "", "~*")).Output()
	if err != nil || string(echoed) != hostile+"||~*|" {
		t.Errorf("the shell read %q: %v", echoed, err)
	}
}

func TestConditionsFollowThePhase(t *testing.T) {
	for phase, want := range map[Phase]string{Complete: "Ready", Progressing: "Reconciling", Stalled: "Stalled", Waiting: "", Paused: "", Informing: ""} {
		var got string
		for _, condition := range (&Report{Phase: phase}).Short(v1alpha1.Status{}, time.Now()).Conditions {
			if condition.Status == "True" {
				got += condition.Type
			}
		}
		if got != want {
			t.Errorf("%s makes %q true, want %q", phase, got, want)
		}
	}
}
