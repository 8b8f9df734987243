package podfault

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Subscribe publishes the faults' operators and subscribes to them. It returns their entries for a rollout.
func Subscribe(s *scenario.Scenario, faults []Fault) (entries string) {
	s.T.Helper()
	var releases []catalog.Bundles
	for _, f := range faults {
		releases = append(releases, f.Release(catalog.Package(f.Name, "1.0.0")))
		entries += fmt.Sprintf("- {wave: 1, namespace: %s, package: %[1]s, version: 1.0.0}\n", f.Name)
	}
	s.Publish(releases...)
	for _, f := range faults {
		s.Namespace(f.Name)
		if f.Prepare != nil {
			f.Prepare(s, f.Name)
		}
		s.Subscribe(f.Name, f.Name)
	}
	return entries
}

// Reports has every report that the daemon has published.
type Reports struct {
	s   *scenario.Scenario
	mu  sync.Mutex
	all []status.Report
}

// Record keeps the reports from now on.
func Record(s *scenario.Scenario) *Reports {
	s.T.Helper()
	changes, err := s.Kube.CoreV1().ConfigMaps(cluster.DaemonNamespace).Watch(s.Context(), metav1.ListOptions{})
	s.Must(err)
	r := &Reports{s: s}
	go func() {
		for change := range changes.ResultChan() {
			var report status.Report
			if configMap, ok := change.Object.(*corev1.ConfigMap); ok && json.Unmarshal([]byte(configMap.Data["status.json"]), &report) == nil {
				r.mu.Lock()
				r.all = append(r.all, report)
				r.mu.Unlock()
			}
		}
	}()
	return r
}

// among returns the words of the findings in a fault's namespace, and whether they name it.
func (f Fault) among(findings []status.Finding) (words string, named bool) {
	var own []string
	for _, finding := range findings {
		if finding.Namespace == f.Name {
			own = append(own, fmt.Sprintf("%s: %s", finding.Reason, finding.Chain))
		}
	}
	names := regexp.MustCompile(fmt.Sprintf("^%s: .*%s$", cmp.Or(f.Reason, diagnosis.OperatorNotReady), f.Says))
	return strings.Join(own, " and "), slices.ContainsFunc(own, names.MatchString)
}

// wordings returns each change in what was said of a namespace, from the first report with a finding that fits a fault.
func (r *Reports) wordings(f Fault) (wordings []string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, report := range r.all {
		// The attempts of a repair are a finding of their own.
		faults := slices.DeleteFunc(slices.Clone(report.Findings), func(f status.Finding) bool { return f.Reason == decision.RepairsExhausted })
		if findings, named := f.among(faults); named || len(wordings) > 0 {
			wordings = append(wordings, findings)
		}
	}
	return slices.Compact(wordings)
}

// WaitNamed waits until each fault has had its finding.
func (r *Reports) WaitNamed(faults []Fault) {
	r.s.T.Helper()
	r.s.T.Cleanup(func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		if r.s.T.Failed() && len(r.all) > 0 {
			r.s.T.Logf("\n%s", r.all[len(r.all)-1].Summary())
		}
	})
	for _, f := range faults {
		r.s.Eventually(fmt.Sprintf("a finding in %s that ends in %s", f.Name, f.Says), func() bool { return len(r.wordings(f)) > 0 })
	}
}

// RequireOneChain ends the test unless each fault has kept the words that first named it.
func (r *Reports) RequireOneChain(faults []Fault) {
	r.s.T.Helper()
	var complaints []string
	for _, f := range faults {
		if wordings := r.wordings(f); len(wordings) != 1 {
			complaints = append(complaints, fmt.Sprintf("%s had %d wordings:\n  %s", f.Name, len(wordings), strings.Join(wordings, "\n  ")))
		}
	}
	if len(complaints) > 0 {
		r.s.T.Fatalf("%s", strings.Join(complaints, "\n"))
	}
}

// RequireDiagnosed ends the test unless olmwave diagnose, with some flags, names each fault.
func RequireDiagnosed(s *scenario.Scenario, faults []Fault, flags ...string) {
	s.T.Helper()
	var survey diagnosis.Survey
	s.Must(json.Unmarshal([]byte(s.CLI(append([]string{"diagnose", "--stall-after=0s", "-o", "json"}, flags...)...).Stdout), &survey))
	for _, f := range faults {
		if words, named := f.among(survey.Findings); !named {
			s.T.Fatalf("diagnose %v says of %s: %s", flags, f.Name, words)
		}
	}
}
