#include "lessons/files/progress_store.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLockFile>
#include <QStandardPaths>

#include "lessons/input/input_error.h"
#include "lessons/input/text_file.h"
#include "lessons/phrase.h"

namespace spindrift {
namespace {

struct Damaged {};

// What is absent takes its default; what is there must be of its kind.
QJsonValue member(const QJsonObject& object, const char* key, QJsonValue::Type type) {
  QJsonValue value = object[key];
  if (!value.isUndefined() && value.type() != type) throw Damaged();
  return value;
}

QJsonObject objectOf(const QJsonValue& value) {
  if (!value.isObject()) throw Damaged();
  return value.toObject();
}

QJsonObject toJson(const Measurements& table) {
  QJsonArray rows;
  for (const glm::dvec2 row : table.rows) rows.append(QJsonArray{row.x, row.y});
  return {{"across", table.across},
          {"up", table.up},
          {"rows", rows},
          {"theory", table.theory},
          {"caption", table.caption},
          {"comments", table.comments},
          {"fit", !table.law               ? ""
                  : table.law == Law::Line ? "line"
                                           : "power"}};
}

Measurements measurementsIn(const QJsonObject& object) {
  Measurements table{object["across"].toString(), object["up"].toString()};
  for (const auto& row : member(object, "rows", QJsonValue::Array).toArray())
    table.rows.emplace_back(row.toArray().at(0).toDouble(qQNaN()), row.toArray().at(1).toDouble(qQNaN()));
  if (const QString fit = object["fit"].toString(); !fit.isEmpty())
    table.law = fit == "line" ? Law::Line : Law::Power;
  table.theory = object["theory"].toString();
  table.caption = object["caption"].toString();
  table.comments = object["comments"].toString();
  return table;
}

QJsonObject toJson(const Answer& answer) {
  return {{"given", QJsonArray::fromStringList(answer.given)},
          {"solved", answer.solved},
          {"shown", answer.shown}};
}

QJsonObject toJson(const PageProgress& page) {
  QJsonObject parameters;
  for (const auto& [id, value] : page.parameters) parameters[id] = value;
  QJsonObject answers;
  for (const auto& [id, answer] : page.notebook.answers) answers[id.c_str()] = toJson(answer);
  QJsonObject object{{"parameters", parameters}, {"answers", answers}};
  if (!page.notebook.table.rows.empty()) object["table"] = toJson(page.notebook.table);
  if (!page.notebook.sweep.rows.empty()) object["sweep"] = toJson(page.notebook.sweep);
  return object;
}

PageProgress pageIn(const QJsonObject& object) {
  PageProgress page;
  const QJsonObject parameters = member(object, "parameters", QJsonValue::Object).toObject();
  for (const QString& id : parameters.keys()) page.parameters[id] = parameters[id].toString();
  const QJsonObject answers = member(object, "answers", QJsonValue::Object).toObject();
  for (const QString& id : answers.keys()) {
    const QJsonObject answer = objectOf(answers[id]);
    page.notebook.answers[id.toStdString()] = {
        member(answer, "given", QJsonValue::Array).toVariant().toStringList(), answer["solved"].toBool(),
        answer["shown"].toBool()};
  }
  page.notebook.table = measurementsIn(member(object, "table", QJsonValue::Object).toObject());
  page.notebook.sweep = measurementsIn(member(object, "sweep", QJsonValue::Object).toObject());
  return page;
}

StoredProgress progressIn(const QJsonObject& object) {
  StoredProgress stored{member(object, "place", QJsonValue::String).toString(),
                        member(object, "recent", QJsonValue::Array).toVariant().toStringList(),
                        object["name"].toString()};
  const QJsonObject pages = member(object, "pages", QJsonValue::Object).toObject();
  for (const QString& key : pages.keys()) stored.pages[key] = pageIn(objectOf(pages[key]));
  return stored;
}

QJsonObject toJson(const StoredProgress& stored) {
  QJsonObject pages;
  for (const auto& [key, page] : stored.pages) pages[key] = toJson(page);
  return {{"format", ProgressStore::format},
          {"place", stored.place},
          {"recent", QJsonArray::fromStringList(stored.recent)},
          {"name", stored.name},
          {"pages", pages}};
}

// `theirs`, with what has changed between `base` and `ours`. Whatever holds a list is one piece: half of
// each of two tables would be neither.
QJsonObject merged(const QJsonObject& base, const QJsonObject& ours, QJsonObject theirs) {
  const auto divisible = [](const QJsonValue& value) {
    const QJsonObject object = value.toObject();
    return value.isObject() &&
           std::none_of(object.begin(), object.end(), [](const QJsonValue& part) { return part.isArray(); });
  };
  for (const QString& key : base.keys())
    if (!ours.contains(key)) theirs.remove(key);
  for (const QString& key : ours.keys()) {
    if (ours[key] == base[key]) continue;
    const QJsonValue changed = divisible(ours[key]) ? merged(base[key].toObject(), ours[key].toObject(),
                                                             theirs.value(key).toObject())
                                                    : ours[key];
    theirs.insert(key, changed);
  }
  return theirs;
}

// Keeps other copies out between reading the file and replacing it. Where no lock can be made, as in a
// read-only folder, the writing will fail too, and with the better message.
class FolderLock {
 public:
  explicit FolderLock(const QString& folder) : lock_(folder + "/progress.lock") {
    constexpr int longestWaitMs = 3000;
    refused_ = !lock_.tryLock(longestWaitMs) && lock_.error() == QLockFile::LockFailedError;
  }
  bool refused() const { return refused_; }

 private:
  QLockFile lock_;
  bool refused_;
};

}  // namespace

void carryChanges(const Notebook& before, const Notebook& now, Notebook& stored) {
  for (const auto& [id, answer] : now.answers) {
    const auto old = before.answers.find(id);
    if (toJson(answer) != toJson(old == before.answers.end() ? Answer() : old->second))
      stored.answers[id] = answer;
  }
  // As text, in which a NaN equals itself.
  const auto text = [](const Measurements& table) { return QJsonDocument(toJson(table)).toJson(); };
  for (const auto part : {&Notebook::table, &Notebook::sweep})
    if (text(now.*part) != text(before.*part)) stored.*part = now.*part;
}

QString ProgressStore::usualFolder() {
  return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Spindrift";
}

ProgressStore::ProgressStore(QString folder) : folder_(std::move(folder)), readOnly_(folder_.isEmpty()) {
  seen_ = toJson(stored_);
  read();
}

ProgressStore::~ProgressStore() {
  if (unsaved_) update([](StoredProgress&) {});
}

void ProgressStore::read() {
  const QString path = folder_ + "/progress.json";
  if (readOnly_ || !QFile::exists(path)) return;
  try {
    const QJsonObject object = QJsonDocument::fromJson(readTextFile(path).toUtf8()).object();
    if (object["format"].toInt() < 1) throw Damaged();
    readOnly_ = object["format"].toInt() > format;
    if (readOnly_) {
      notice_ = Phrase(
                    "Your progress was stored by a newer Spindrift. It is left as it is, and what you do now "
                    "will not be stored.")
                    .text();
      return;
    }
    StoredProgress found = progressIn(object);
    const QJsonObject base = std::exchange(seen_, toJson(found));
    stored_ = unsaved_ ? progressIn(merged(base, toJson(stored_), seen_)) : std::move(found);
  } catch (const Damaged&) {
    setAside();
  } catch (const InputError&) {
    setAside();
  }
}

void ProgressStore::setAside() {
  int number = 1;
  const auto name = [&] { return folder_ + QString("/progress-damaged-%1.json").arg(number); };
  while (QFile::exists(name())) ++number;
  readOnly_ = !QFile::rename(folder_ + "/progress.json", name());
  notice_ =
      readOnly_
          ? Phrase(
                "Your stored progress in '%1' cannot be read. It is left as it is, and what you do now will "
                "not be stored.")
                .text()
                .arg(folder_)
          : Phrase("Your stored progress was damaged, and has been set aside as '%1'.").text().arg(name());
}

void ProgressStore::update(const std::function<void(StoredProgress&)>& change) {
  if (readOnly_) return change(stored_);
  QDir().mkpath(folder_);
  const FolderLock lock(folder_);
  read();
  change(stored_);
  if (lock.refused())
    noteUnsaved(Phrase("another copy of Spindrift keeps '%1' locked").text().arg(folder_));
  else if (!readOnly_)
    write();
}

void ProgressStore::write() {
  const QJsonObject object = toJson(stored_);
  try {
    writeFile(folder_ + "/progress.json", QJsonDocument(object).toJson().toStdString());
    seen_ = object;
    unsaved_ = false;
  } catch (const std::runtime_error& error) {
    noteUnsaved(QString::fromUtf8(error.what()));
  }
}

void ProgressStore::noteUnsaved(const QString& why) {
  if (!std::exchange(unsaved_, true))
    notice_ = Phrase("Your progress is not being stored: %1").text().arg(why);
}

}  // namespace spindrift
