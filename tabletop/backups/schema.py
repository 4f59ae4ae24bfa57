"""Works on a database's tables as its own migrations left them, which may be behind the models."""

from itertools import islice

from django.core.management.color import no_style
from django.db import transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

Migration = tuple[str, str]

# Open sessions and failed sign-ins belong to one installation, and a session is as good as a key.
LOCAL_APPS = ("sessions", "axes")
BATCH = 500


def is_set_up(database: BaseDatabaseWrapper) -> bool:
    return any(app == "conflicts" for app, _ in MigrationRecorder(database).applied_migrations())


def is_newer(database: BaseDatabaseWrapper) -> bool:
    loader = MigrationLoader(database)
    replaced = {key for migration in loader.replacements.values() for key in migration.replaces}
    unknown = set(loader.applied_migrations) - set(loader.disk_migrations) - replaced
    return any(app == "conflicts" for app, _ in unknown)


def applied(database: BaseDatabaseWrapper) -> list[Migration]:
    loader = MigrationLoader(database)
    return [key for key in loader.applied_migrations if key in loader.graph.nodes]


def is_behind(database: BaseDatabaseWrapper) -> bool:
    executor = MigrationExecutor(database)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def migrate(database: BaseDatabaseWrapper, like: BaseDatabaseWrapper | None = None) -> None:
    """Brings the tables up to date, or only as far as another database's. Adds no rows."""
    executor = MigrationExecutor(database)
    graph = executor.loader.graph
    targets = graph.leaf_nodes()
    if like:
        done = set(applied(like))
        targets = [
            key for key in done if not any(n.key in done for n in graph.node_map[key].children)
        ]
    executor.migrate(targets)


def models_of(database: BaseDatabaseWrapper) -> list[type[Model]]:
    state = MigrationLoader(database).project_state(applied(database))
    models = state.apps.get_models(include_auto_created=True)
    return [model for model in models if not model._meta.proxy]


def forget_sign_ins(database: BaseDatabaseWrapper) -> None:
    empty(database, [model for model in models_of(database) if model._meta.app_label in LOCAL_APPS])


def empty(database: BaseDatabaseWrapper, models: list[type[Model]]) -> None:
    tables = [model._meta.db_table for model in models]
    database.ops.execute_sql_flush(database.ops.sql_flush(no_style(), tables))


def copy_rows(source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> None:
    """Replaces every row of the target, all or nothing. The two must have the same tables."""
    models = models_of(source)
    # Foreign keys are checked at the commit, so the order of the tables does not matter.
    with transaction.atomic(using=target.alias):
        empty(target, models)
        for model in models:
            rows = model._base_manager.using(source.alias).order_by("pk").iterator(BATCH)
            while batch := list(islice(rows, BATCH)):
                model._base_manager.using(target.alias).bulk_create(batch)
        with target.cursor() as cursor:
            for statement in target.ops.sequence_reset_sql(no_style(), models):
                cursor.execute(statement)
