import os
import sys

import pytest

import verify
from tests.samples import DATA
from verify.runtime.workers import Workers

SPEC = """frame: {size: 5x6, sides: {x: left, y: right}}
wire: catalog:square/kaye/wire.yaml
ports: {x: in, y: out}
claim: y = ~x
"""


def die_once(marker):
    if not marker.exists():
        marker.touch()
        os._exit(1)
    return marker.name


def test_a_local_worker_that_dies_is_undecided(tmp_path):
    with pytest.raises(verify.Undecided, match="died"):
        list(Workers(2).run(die_once, [tmp_path / "a", tmp_path / "b"]))


def test_on_a_cluster_with_a_worker_that_dies(cli, write, tmp_path):
    from distributed import LocalCluster

    options = {"host": "127.0.0.1", "dashboard_address": None, "worker_dashboard_address": "127.0.0.1:0"}
    options["scheduler_kwargs"] = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=1, silence_logs=50, **options) as cluster:
        address = cluster.scheduler_address
        with Workers(scheduler=address) as workers:
            assert list(workers.run(die_once, [tmp_path / "a", tmp_path, tmp_path])) == ["a", *[tmp_path.name] * 2]
        paths = "catalog:square/ctf", DATA, "absent.yaml"
        assert cli(*paths, "--scheduler", address)[:2] == cli(*paths)[:2]
        spec = write(SPEC)
        assert (
            verify.design(spec, minimize="frame", scheduler=address).text == verify.design(spec, minimize="frame").text
        )


def test_without_dask_the_message_says_what_to_install(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    ran = cli("catalog:square/ctf", "--scheduler", "tcp://127.0.0.1:1")
    assert ran.status == 2 and "[cluster]" in ran.err
