package metrics

import (
	"fmt"
	"slices"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/utils/ptr"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// reportCollector makes its series from the latest reports at each scrape, so they vanish with their objects.
type reportCollector struct {
	latest atomic.Pointer[map[string]*status.Report]
}

var descriptions []*prometheus.Desc

func describe(name, help string, labels ...string) *prometheus.Desc {
	description := prometheus.NewDesc("olmwave_"+name, help, append([]string{"rollout"}, labels...), nil)
	descriptions = append(descriptions, description)
	return description
}

var (
	rolloutInfo   = describe("rollout_info", "1 for each rollout, with its mode and phase.", "mode", "phase")
	waveCompliant = describe("wave_compliant", "1 if the wave is compliant, soaking or not.", "wave")
	waveOverdue   = describe("wave_overdue", "1 if the wave has taken longer than its timeout.", "wave")
	operatorInfo  = describe("operator_info", "1 for each member, with its versions.", "wave", "namespace", "package", "installed", "target")
	operatorPhase = describe("operator_phase_seconds", "Time that the member has been in its phase.", "wave", "namespace", "package", "phase")
	stalled       = describe("operator_stalled", "1 for each fault that stops due work, on its culprit.", "wave", "namespace", "package", "reason")
	blocked       = describe("operator_blocked", "1 for each package that another one's fault keeps from moving.", "namespace", "package", "by", "reason", "dependency")
	findings      = describe("findings", "Findings, warnings included.", "namespace", "package", "severity", "reason")
	dormant       = describe("dormant_replicas", "Pods that the Deployments of an operator with a dormancy rule ask for.", "namespace", "package", "state")
	newer         = describe("newer_version_offered", "1 for each operator whose channel has a release beyond the rollout's lock.", "namespace", "package", "version")
	nextMinor     = describe("ready_for_next_minor", "1 if the operators let OpenShift go to its next minor version.", "version")
	neighbour     = describe("neighbour_waiting", "1 for each Automatic Subscription that waits because a member shares its namespace.", "namespace", "package")
)

func (c *reportCollector) Describe(out chan<- *prometheus.Desc) {
	for _, description := range descriptions {
		out <- description
	}
}

func (c *reportCollector) Collect(out chan<- prometheus.Metric) {
	for rollout, report := range ptr.Deref(c.latest.Load(), nil) {
		if report == nil {
			continue
		}
		collect(report, func(description *prometheus.Desc, value float64, labels ...string) {
			out <- prometheus.MustNewConstMetric(description, prometheus.GaugeValue, value, append([]string{rollout}, labels...)...)
		})
	}
}

type emitter func(description *prometheus.Desc, value float64, labels ...string)

func collect(r *status.Report, emit emitter) {
	emit(rolloutInfo, 1, string(r.Mode), string(r.Phase))
	for _, w := range r.Waves {
		wave := fmt.Sprint(w.Wave)
		emit(waveCompliant, truth(w.Phase == v1alpha1.WaveCompliant || w.Phase == v1alpha1.WaveSoaking), wave)
		emit(waveOverdue, truth(w.Overdue), wave)
		// Two extensions may claim one package in one namespace, and a duplicate series would fail the whole scrape.
		emitted := map[v1alpha1.PackageRef]bool{}
		for _, m := range w.Members {
			if emitted[m.PackageRef] {
				continue
			}
			emitted[m.PackageRef] = true
			emit(operatorInfo, 1, wave, m.Namespace, m.Package, m.Installed, m.Target)
			emit(operatorPhase, time.Since(m.Since).Seconds(), wave, m.Namespace, m.Package, string(m.Phase))
		}
	}
	for _, d := range r.Dormant {
		emit(dormant, float64(d.Replicas), d.Namespace, d.Package, string(d.State))
	}
	for _, offer := range r.Newer {
		emit(newer, 1, offer.Namespace, offer.Package, offer.Version)
	}
	if r.NextMinor != nil {
		emit(nextMinor, truth(r.NextMinor.Ready), r.NextMinor.Version)
	}
	collectFindings(r, emit)
}

// collectFindings merges what has the same labels, since one duplicate series would fail the whole scrape.
func collectFindings(r *status.Report, emit emitter) {
	type series struct {
		description *prometheus.Desc
		labels      [5]string
		count       int
	}
	dependencies := map[v1alpha1.PackageRef][]string{}
	for _, m := range r.Members {
		dependencies[m.PackageRef] = m.Dependencies
	}
	values := map[series]float64{}
	for _, n := range r.Neighbours {
		values[series{neighbour, [5]string{n.Namespace, n.Package}, 2}] = 1
	}
	for _, f := range r.Findings {
		values[series{findings, [5]string{f.Namespace, f.Package, string(f.Severity), string(f.Reason)}, 4}]++
		if f.Severity != status.Error {
			continue
		}
		var wave string
		if f.Wave != nil {
			wave = fmt.Sprint(*f.Wave)
		}
		values[series{stalled, [5]string{wave, f.Namespace, f.Package, string(f.Reason)}, 4}] = 1
		for _, pkg := range f.Blocks {
			dependency := slices.Contains(dependencies[v1alpha1.PackageRef{Namespace: f.Namespace, Package: pkg}], f.Package)
			values[series{blocked, [5]string{f.Namespace, pkg, f.Package, string(f.Reason), strconv.FormatBool(dependency)}, 5}] = 1
		}
	}
	for s, value := range values {
		emit(s.description, value, s.labels[:s.count]...)
	}
}

func truth(b bool) float64 {
	if b {
		return 1
	}
	return 0
}
