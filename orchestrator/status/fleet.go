package status

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

// FleetReport is all that is known about a fleet. Like a Report, it holds no current time.
type FleetReport struct {
	SchemaVersion      int    `json:"schemaVersion"`
	Namespace          string `json:"namespace"`
	Name               string `json:"name"`
	ObservedGeneration int64  `json:"observedGeneration"`
	Revision           string `json:"revision"`
	Paused             bool   `json:"paused,omitempty"`
	Phase              Phase  `json:"phase"`
	Message            string `json:"message"`
	// CurrentStage is the earliest stage that is not finished.
	CurrentStage string `json:"currentStage,omitempty"`
	// MaxFailures is the budget as a number of clusters.
	MaxFailures int                    `json:"maxFailures"`
	Clusters    v1alpha1.ClusterCounts `json:"clusters"`
	// Stages is empty while the fleet is invalid or cannot be read.
	Stages   []Stage        `json:"stages"`
	Findings []FleetFinding `json:"findings"`
	// Omitted counts findings that were left out to keep the report small.
	Omitted int `json:"omitted,omitempty"`
}

// Stage is one stage of a fleet.
type Stage struct {
	Name          string                 `json:"name"`
	Canary        bool                   `json:"canary,omitempty"`
	Phase         v1alpha1.WavePhase     `json:"phase"`
	SoakEnd       *time.Time             `json:"soakEnd,omitempty"`
	MaxConcurrent int                    `json:"maxConcurrent"`
	Clusters      v1alpha1.ClusterCounts `json:"clusters"`
	// Slowest are the few clusters that have been in progress for longest.
	Slowest []ClusterProgress `json:"slowest,omitempty"`
}

// ClusterProgress is what one cluster is doing.
type ClusterProgress struct {
	Cluster string    `json:"cluster"`
	Since   time.Time `json:"since"`
	Message string    `json:"message"`
}

// FleetFinding is one root cause, with the clusters that have it. Its chain and remedy are those of the first.
type FleetFinding struct {
	Finding
	// Count is zero for a fault of the fleet as a whole.
	Count int `json:"count"`
	// Clusters may be fewer than Count, to keep the report small.
	Clusters []string `json:"clusters,omitempty"`
}

// Title names the finding in a few words, such as "212 clusters: CatalogUnreachable (CatalogSource olm/community)".
func (f FleetFinding) Title() string {
	title := string(f.Reason)
	if f.Object != "" {
		title += " (" + f.Object + ")"
	}
	switch f.Count {
	case 0:
		return title
	case 1:
		return "1 cluster: " + title
	}
	return fmt.Sprintf("%d clusters: %s", f.Count, title)
}

// Data returns the report as its ConfigMap holds it.
func (r *FleetReport) Data() map[string]string {
	encoded, _ := json.Marshal(r) // it has only plain fields
	return map[string]string{SummaryKey: r.Summary(), ReportKey: string(encoded)}
}

// ParseFleet reads the report from the data of a fleet's status ConfigMap.
func ParseFleet(data map[string]string) (*FleetReport, error) {
	report := &FleetReport{}
	return report, parse(data, report, &report.SchemaVersion)
}

// Short returns the FleetRollout's own status.
func (r *FleetReport) Short(previous v1alpha1.FleetStatus, now time.Time) v1alpha1.FleetStatus {
	return v1alpha1.FleetStatus{
		ObservedGeneration: r.ObservedGeneration, Revision: r.Revision, CurrentStage: r.CurrentStage, Clusters: r.Clusters,
		Conditions: conditions(previous.Conditions, r.Phase, r.Message, r.ObservedGeneration, now),
	}
}

// Summary is the report as a page for people.
func (r *FleetReport) Summary() string {
	var page strings.Builder
	line(&page, "%s/%s is %s: %s", r.Namespace, r.Name, r.Phase, r.Message)
	if len(r.Stages) > 0 {
		line(&page, "Revision %s. Failures allowed: %d.", r.Revision, r.MaxFailures)
		r.writeStages(&page)
	}
	for _, f := range r.Findings {
		line(&page, "")
		f.write(&page)
	}
	if r.Omitted > 0 {
		line(&page, "%d more findings are left out to keep the report small.", r.Omitted)
	}
	return page.String()
}

func (r *FleetReport) writeStages(page io.Writer) {
	t := newTable(page, "STAGE", "PHASE", "CLUSTERS", "DONE", "PROGRESSING", "WAITING", "BLOCKED", "FAILED")
	var slowest []string
	for _, s := range r.Stages {
		c := s.Clusters
		t.row(slices.Concat([]string{s.Name, string(s.Phase)}, strings.Fields(fmt.Sprint(c.Total, c.Done, c.Progressing, c.Waiting, c.Blocked, c.Failed)))...)
		for _, p := range s.Slowest {
			slowest = append(slowest, fmt.Sprintf("%s, since %s: %s", p.Cluster, Timestamp(p.Since), p.Message))
		}
	}
	t.end()
	WriteSection(page, "Longest in progress", slowest)
}

func (f FleetFinding) write(page io.Writer) {
	const maxNamed = 8
	line(page, "%s %s, since %s", strings.ToUpper(string(f.Severity)), f.Title(), Timestamp(f.Since))
	if named := f.Clusters[:min(len(f.Clusters), maxNamed)]; len(named) == 0 {
		line(page, "  %s", f.Chain)
	} else {
		if more := f.Count - len(named); more > 0 {
			line(page, "  Clusters: %s and %d more", strings.Join(named, ", "), more)
		} else if f.Count > 1 {
			line(page, "  Clusters: %s", strings.Join(named, ", "))
		}
		line(page, "  On %s: %s", named[0], f.Chain)
	}
	writeRemedy(page, f.Remedy)
}
