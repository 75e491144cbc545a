#include "stats/store/hdf5_file.hpp"

#include <hdf5.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <system_error>

#include "core/error.hpp"
#include "core/text.hpp"

namespace swarmsmith {
namespace {

constexpr std::size_t kChunkBytes = std::size_t{1} << 18;
constexpr std::size_t kMostChunkRows = 4096;
constexpr std::size_t kChunksPerBlock = 16;
constexpr std::size_t kCacheBytes = std::size_t{1} << 19;
/// Holds any number as text.
constexpr std::size_t kNumberBytes = 32;

/// The innermost error, in the system's words if it came from there.
std::string lastError() {
  std::string cause;
  const auto keepFirst = [](unsigned depth, const H5E_error2_t* error, void* text) -> herr_t {
    if (depth == 0) *static_cast<std::string*>(text) = error->desc;
    return 0;
  };
  H5Ewalk2(H5E_DEFAULT, H5E_WALK_UPWARD, keepFirst, &cause);
  constexpr std::string_view kMark = "errno = ";
  const std::size_t mark = cause.find(kMark);
  if (mark != std::string::npos)
    return std::generic_category().message(std::stoi(cause.substr(mark + kMark.size())));
  return fmt::format("it is cut short or damaged ({})", cause);
}

/// With the closing zero.
std::size_t bytesOfLongest(const std::vector<std::string>& texts) {
  std::size_t longest = 0;
  for (const std::string& text : texts) longest = std::max(longest, text.size());
  return longest + 1;
}

std::size_t chunkRows(hid_t type) {
  return std::clamp<std::size_t>(kChunkBytes / H5Tget_size(type), 1, kMostChunkRows);
}

}  // namespace

Hdf5File::Handle::~Handle() {
  if (id_ >= 0) H5Idec_ref(id_);
}

Hdf5File::Hdf5File(const std::filesystem::path& path, Mode mode, std::string name)
    : name_(std::move(name)) {
  // HDF5's own clean-up at exit crashes on a file that a full disk kept it from closing.
  H5dont_atexit();
  H5Eset_auto2(H5E_DEFAULT, nullptr, nullptr);
  const Handle access = own(H5Pcreate(H5P_FILE_ACCESS));
  // No file is written while another process has it open, and locks fail on some NFS mounts.
  check(H5Pset_file_locking(*access, false, true));
  check(H5Pset_libver_bounds(*access, H5F_LIBVER_V110, H5F_LIBVER_V110));
  check(H5Pset_cache(*access, 0, 521, kCacheBytes, 0));
  if (mode == Mode::kCreate) {
    const Handle creation = own(H5Pcreate(H5P_FILE_CREATE));
    // Appending moves each column's last chunk, whose old place would otherwise be lost.
    check(H5Pset_file_space_strategy(*creation, H5F_FSPACE_STRATEGY_FSM_AGGR, true, 1));
    file_ = own(H5Fcreate(path.c_str(), H5F_ACC_TRUNC, *creation, *access));
    return;
  }
  if (check(H5Fis_hdf5(path.c_str())) == 0) {
    throw InputError("{} is not a swarmsmith store: it is not an HDF5 file", inQuotes(name_));
  }
  file_ = own(H5Fopen(path.c_str(), mode == Mode::kRead ? H5F_ACC_RDONLY : H5F_ACC_RDWR, *access));
}

Value Hdf5File::attribute(const std::string& name) const {
  if (check(H5Aexists(*file_, name.c_str())) == 0) return {};
  const Handle attribute = own(H5Aopen(*file_, name.c_str(), H5P_DEFAULT));
  const Handle type = own(H5Aget_type(*attribute));
  if (H5Sget_simple_extent_npoints(*own(H5Aget_space(*attribute))) != 1) return {};
  if (H5Tget_class(*type) == H5T_INTEGER) {
    std::int64_t number = 0;
    check(H5Aread(*attribute, H5T_NATIVE_INT64, &number));
    return number;
  }
  if (H5Tget_class(*type) != H5T_STRING || H5Tis_variable_str(*type) != 0) return {};
  std::string text(H5Tget_size(*type), '\0');
  check(H5Aread(*attribute, *type, text.data()));
  return text.substr(0, text.find('\0'));
}

void Hdf5File::setAttribute(const std::string& name, const Value& value) {
  const auto* text = std::get_if<std::string>(&value);
  const Handle type = text != nullptr ? textType(text->size() + 1) : own(H5Tcopy(H5T_NATIVE_INT64));
  const Handle attribute = own(H5Acreate2(*file_, name.c_str(), *type, *own(H5Screate(H5S_SCALAR)),
                                          H5P_DEFAULT, H5P_DEFAULT));
  check(text != nullptr ? H5Awrite(*attribute, *type, text->c_str())
                        : H5Awrite(*attribute, *type, &std::get<std::int64_t>(value)));
}

std::vector<std::string> Hdf5File::columnNames(const std::string& table) const {
  std::vector<std::string> names;
  if (check(H5Lexists(*file_, table.c_str(), H5P_DEFAULT)) == 0) return names;
  const auto add = [](hid_t, const char* name, const H5L_info_t*, void* list) -> herr_t {
    static_cast<std::vector<std::string>*>(list)->emplace_back(name);
    return 0;
  };
  check(H5Literate_by_name(*file_, table.c_str(), H5_INDEX_NAME, H5_ITER_INC, nullptr, add, &names,
                           H5P_DEFAULT));
  return names;
}

std::size_t Hdf5File::rowCount(const std::string& table) const {
  std::optional<std::size_t> rows;
  for (const std::string& column : columnNames(table)) {
    const std::size_t length = lengthOf(fmt::format("{}/{}", table, column));
    if (rows.value_or(length) != length)
      failAsDamaged(fmt::format("the columns of {} differ in length", table));
    rows = length;
  }
  return rows.value_or(0);
}

Values Hdf5File::read(const std::string& table, const std::string& column, std::size_t first,
                      std::size_t count) const {
  const std::string path = fmt::format("{}/{}", table, column);
  const Handle type = own(H5Dget_type(dataset(path)));
  const auto ranges = select(path, first, count);
  const auto readInto = [&](auto buffer, hid_t as) {
    check(H5Dread(dataset(path), as, *ranges.second, *ranges.first, H5P_DEFAULT, buffer.data()));
    return buffer;
  };
  if (H5Tget_class(*type) == H5T_INTEGER)
    return readInto(std::vector<std::int64_t>(count), H5T_NATIVE_INT64);
  if (H5Tget_class(*type) == H5T_FLOAT)
    return readInto(std::vector<double>(count), H5T_NATIVE_DOUBLE);
  if (H5Tget_class(*type) != H5T_STRING || H5Tis_variable_str(*type) != 0)
    failAsDamaged(path + " holds neither numbers nor text of a fixed width");
  const std::size_t width = H5Tget_size(*type);
  const std::vector<char> bytes = readInto(std::vector<char>(count * width), *type);
  std::vector<std::string> texts;
  texts.reserve(count);
  for (std::size_t at = 0; at < bytes.size(); at += width)
    texts.emplace_back(&bytes[at], strnlen(&bytes[at], width));
  return texts;
}

void Hdf5File::append(const std::string& table, const Columns& columns) {
  if (columns.empty()) return;
  const std::size_t first = rowCount(table);
  for (const auto& [column, values] : columns) makeRoom(table, column, values);
  const hsize_t rows = first + sizeOf(columns.begin()->second);
  for (const std::string& column : columnNames(table))
    check(H5Dset_extent(dataset(fmt::format("{}/{}", table, column)), &rows));
  for (const auto& [column, values] : columns)
    write(fmt::format("{}/{}", table, column), first, values);
}

void Hdf5File::close() {
  for (auto& [path, open] : datasets_) check(H5Dclose(open.release()));
  datasets_.clear();
  check(H5Fclose(file_.release()));
}

void Hdf5File::failAsDamaged(std::string_view problem) const {
  throw InputError("the store {} is damaged: {}", inQuotes(name_), problem);
}

std::int64_t Hdf5File::check(std::int64_t status) const {
  if (status < 0) throw InputError("cannot use the store {}: {}", inQuotes(name_), lastError());
  return status;
}

Hdf5File::Handle Hdf5File::textType(std::size_t bytes) const {
  Handle type = own(H5Tcopy(H5T_C_S1));
  check(H5Tset_size(*type, bytes));
  check(H5Tset_cset(*type, H5T_CSET_UTF8));
  return type;
}

std::int64_t Hdf5File::dataset(const std::string& path) const {
  auto found = datasets_.find(path);
  if (found == datasets_.end())
    found = datasets_.emplace(path, own(H5Dopen2(*file_, path.c_str(), H5P_DEFAULT))).first;
  return *found->second;
}

std::size_t Hdf5File::lengthOf(const std::string& path) const {
  const Handle space = own(H5Dget_space(dataset(path)));
  if (H5Sget_simple_extent_ndims(*space) != 1) failAsDamaged(path + " is not a list");
  return static_cast<std::size_t>(H5Sget_simple_extent_npoints(*space));
}

std::size_t Hdf5File::blockRows(const std::string& path) const {
  return kChunksPerBlock * chunkRows(*own(H5Dget_type(dataset(path))));
}

std::pair<Hdf5File::Handle, Hdf5File::Handle> Hdf5File::select(const std::string& path,
                                                               std::size_t first,
                                                               std::size_t count) const {
  const hsize_t start = first;
  const hsize_t length = count;
  Handle inFile = own(H5Dget_space(dataset(path)));
  check(H5Sselect_hyperslab(*inFile, H5S_SELECT_SET, &start, nullptr, &length, nullptr));
  return {std::move(inFile), own(H5Screate_simple(1, &length, nullptr))};
}

void Hdf5File::create(const std::string& path, const Handle& type, std::size_t rows) {
  const hsize_t length = rows;
  const hsize_t unlimited = H5S_UNLIMITED;
  const hsize_t chunk = chunkRows(*type);
  const double missing = std::nan("");
  const Handle layout = own(H5Pcreate(H5P_DATASET_CREATE));
  check(H5Pset_chunk(*layout, 1, &chunk));
  if (H5Tget_class(*type) != H5T_STRING) check(H5Pset_shuffle(*layout));
  if (H5Tget_class(*type) == H5T_FLOAT) check(H5Pset_fill_value(*layout, *type, &missing));
  check(H5Pset_deflate(*layout, 3));
  check(H5Pset_fletcher32(*layout));
  const Handle link = own(H5Pcreate(H5P_LINK_CREATE));
  check(H5Pset_create_intermediate_group(*link, 1));
  check(H5Pset_char_encoding(*link, H5T_CSET_UTF8));
  datasets_[path] =
      own(H5Dcreate2(*file_, path.c_str(), *type, *own(H5Screate_simple(1, &length, &unlimited)),
                     *link, *layout, H5P_DEFAULT));
}

void Hdf5File::write(const std::string& path, std::size_t first, const Values& values) {
  const Handle type = own(H5Dget_type(dataset(path)));
  const auto writeFrom = [&](const void* buffer, hid_t as, std::size_t at, std::size_t count) {
    const auto [inFile, inMemory] = select(path, first + at, count);
    check(H5Dwrite(dataset(path), as, *inMemory, *inFile, H5P_DEFAULT, buffer));
  };
  if (H5Tget_class(*type) == H5T_STRING) {
    const std::size_t width = H5Tget_size(*type);
    const std::vector<std::string> texts = textsOf(values);
    for (std::size_t at = 0, step = blockRows(path); at < texts.size(); at += step) {
      const std::size_t count = std::min(step, texts.size() - at);
      std::vector<char> bytes(count * width);
      for (std::size_t row = 0; row < count; ++row)
        texts[at + row].copy(&bytes[row * width], width);
      writeFrom(bytes.data(), *type, at, count);
    }
  } else if (const auto* wholes = std::get_if<std::vector<std::int64_t>>(&values)) {
    writeFrom(wholes->data(), H5T_NATIVE_INT64, 0, wholes->size());
  } else {
    writeFrom(std::get<std::vector<double>>(values).data(), H5T_NATIVE_DOUBLE, 0, sizeOf(values));
  }
}

void Hdf5File::rewriteAsText(const std::string& table, const std::string& column,
                             std::size_t bytes) {
  const std::string path = fmt::format("{}/{}", table, column);
  const std::string spare = "rewritten";
  create(spare, textType(bytes), rowCount(table));
  inBlocks(table, column, [&](std::size_t first, std::size_t count) {
    write(spare, first, read(table, column, first, count));
  });
  for (const std::string& each : {path, spare})
    check(H5Dclose(datasets_.extract(each).mapped().release()));
  check(H5Ldelete(*file_, path.c_str(), H5P_DEFAULT));
  check(H5Lmove(*file_, spare.c_str(), *file_, path.c_str(), H5P_DEFAULT, H5P_DEFAULT));
}

void Hdf5File::makeRoom(const std::string& table, const std::string& column, const Values& values) {
  const std::string path = fmt::format("{}/{}", table, column);
  const auto* texts = std::get_if<std::vector<std::string>>(&values);
  const std::size_t needed = texts != nullptr ? bytesOfLongest(*texts) : kNumberBytes;
  if (!datasets_.contains(path)) {
    const bool isWhole = std::holds_alternative<std::vector<std::int64_t>>(values);
    create(path,
           texts != nullptr ? textType(needed)
                            : own(H5Tcopy(isWhole ? H5T_NATIVE_INT64 : H5T_NATIVE_DOUBLE)),
           rowCount(table));
    return;
  }
  const Handle type = own(H5Dget_type(dataset(path)));
  const std::size_t width = H5Tget_size(*type);
  if (H5Tget_class(*type) == H5T_STRING) {
    // Growing by half keeps rewrites rare.
    if (needed > width) rewriteAsText(table, column, std::max(needed, width + width / 2));
  } else if (texts != nullptr) {
    rewriteAsText(table, column, std::max(needed, kNumberBytes));
  } else if (H5Tget_class(*type) == H5T_INTEGER &&
             std::holds_alternative<std::vector<double>>(values)) {
    failAsDamaged(path + " can hold only whole numbers");
  }
}

}  // namespace swarmsmith
